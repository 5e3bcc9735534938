//! What the page needs in order to search an edited tree by itself: see `templates/js/whatif`.

use std::sync::Arc;

use petgraph::graph::NodeIndex;

use super::frames::{stack_columns, tagged_texts};
use super::phrases::Standpoint;
use super::picture::WHOLE_NODES;
use super::pool::{Id, Pool, record};
use crate::base::chars::printable;
use crate::base::choice::Choice;
use crate::base::setting::Setting;
use crate::figure::{Figure, PlacedFigure, Style, View};
use crate::game::Player;
use crate::narrate::Phrase;
use crate::notation::text_lines;
use crate::option::OptionTable;
use crate::search::{Algorithm, Conventions, Fail, Order, Ties, Window};
use crate::trace::Trace;

/// Why the page's own search could not follow this one, as a catalogue key.
pub(super) fn obstacle(trace: &Trace, style: &Style) -> Option<&'static str> {
    let rules = trace.conventions();
    let is_special = |node| trace.is_unknown(node) || trace.estimate(node).is_some();
    let obstacles = [
        #[cfg(feature = "notebook")]
        (
            style.script == crate::figure::ScriptPlace::Cell,
            "edit.off.cell",
        ),
        (!trace.has_pseudocode(), "edit.off.log"),
        (!trace.has_whole_tree(), "edit.off.game"),
        (trace.graph().node_count() > WHOLE_NODES, "edit.off.large"),
        (
            style.from.is_some() || style.show_depth.is_some(),
            "edit.off.part",
        ),
        (
            !rules.algorithm.descriptor().is_elementary,
            "edit.off.algorithm",
        ),
        (
            !matches!(rules.order, Order::Given | Order::Reversed),
            "edit.off.order",
        ),
        (rules.table, "edit.off.table"),
        (rules.bounds.is_some(), "edit.off.bounds"),
        (
            trace.graph().node_indices().any(is_special),
            "edit.off.values",
        ),
        (style.ask || style.hide_unread, "edit.off.class"),
        (style.view == Some(View::Focus), "edit.off.focus"),
    ];
    obstacles
        .into_iter()
        .find(|(holds, _)| *holds)
        .map(|(_, key)| key)
}

/// `figures` has one for each language, or none if the leaves cannot be edited.
pub(super) fn write(pool: &mut Pool, figures: &[PlacedFigure<'_>]) -> Id {
    let [english, chinese] = figures else {
        return Id::NULL;
    };
    let figures = [&english.figure, &chinese.figure];
    let figure = figures[0];
    let Figure {
        trace,
        narrator,
        style,
        ..
    } = figure;
    let terms = &narrator.script.terms;
    let at = Standpoint::root(trace);
    let player = |pool: &mut Pool, player| {
        record!(
            pool,
            name = at.phrase(pool, &terms.player(player)),
            role = at.phrase(pool, &terms.role(player))
        )
    };
    record!(
        pool,
        nodes = pool.list(trace.graph().node_indices(), |pool, index| node(
            pool, figures, index
        )),
        max = player(pool, Player::Max),
        min = player(pool, Player::Min),
        unit = terms
            .unit
            .as_ref()
            .map_or(Id::NULL, |unit| at.phrase(pool, unit)),
        alpha = pool.text(&narrator.voice.with_symbols("α")),
        beta = pool.text(&narrator.voice.with_symbols("β")),
        labels = pool.text(style.labels.name()),
        textLines = pool.text(&text_lines(trace.about())),
        numbersVisits = Id::of(style.visit_order),
        variants = pool.list(&variants(trace.conventions()), |pool, rules| variant(
            pool, figure, rules
        )),
    )
}

fn node(pool: &mut Pool, figures: [&Figure<'_>; 2], node: NodeIndex) -> Id {
    let trace = figures[0].trace;
    let names = &figures[0].narrator.script.names;
    // Put into words here, a name can be used at any node.
    let told = |pool: &mut Pool, phrase: Phrase| {
        let texts = figures.map(|figure| figure.narrator.voice.tell(&phrase));
        Standpoint::root(trace).phrase(pool, &Phrase::Translated(Arc::new(texts)))
    };
    record!(
        pool,
        children = pool.list(trace.children(node), |pool, child| pool
            .integer(child.index())),
        player = pool.optional_text(trace.mover(node).map(Player::name)),
        value = pool.optional_text(trace.leaf_value(node).map(|value| value.to_string())),
        writtenName = pool.optional_text(trace.name(node).map(printable)),
        name = told(pool, names.node(node)),
        capital = told(pool, names.capital(node)),
        isBare = Id::of(names.is_bare_leaf(node)),
    )
}

/// Each set of rules that the reader can choose, the page's own first.
fn variants(own: &Conventions) -> Vec<Conventions> {
    let unpruned = Conventions {
        algorithm: Algorithm::unpruned(false),
        ties: Ties::Prune,
        fail: Fail::Soft,
        window: Window::FULL,
        test_first: false,
        ..own.clone()
    };
    let mut variants = vec![own.clone()];
    for order in [Order::Given, Order::Reversed] {
        variants.push(Conventions {
            order,
            ..unpruned.clone()
        });
        // A figure of plain minimax has no room for windows and reasons.
        if own.algorithm.prunes() {
            variants.extend(Ties::ALL.iter().map(|&ties| Conventions {
                order,
                ties,
                ..own.clone()
            }));
        }
    }
    variants
}

fn variant(pool: &mut Pool, figure: &Figure<'_>, rules: &Conventions) -> Id {
    let prunes = rules.algorithm.prunes();
    record!(
        pool,
        prunes = Id::of(prunes),
        keepsTies = Id::of(rules.ties == Ties::Keep),
        isReversed = Id::of(rules.order == Order::Reversed),
        failsHard = Id::of(rules.fail == Fail::Hard),
        testsFirst = Id::of(rules.test_first),
        isAllBest = Id::of(rules.all_best),
        window = pool.list([&rules.window.alpha, &rules.window.beta], |pool, end| pool
            .text(&end.to_string())),
        rules = Standpoint::root(figure.trace).phrase(pool, &figure.wording_of(rules, false)),
        listing = tagged_texts(pool, &figure.narrator.voice, &rules.pseudocode()),
        stackColumns = stack_columns(pool, figure, prunes),
        header = pool.text(&header(figure, rules)),
    )
}

/// The `@` lines of a tree file that is searched by `rules`.
fn header(figure: &Figure<'_>, rules: &Conventions) -> String {
    let trace = figure.trace;
    let root = trace.mover(trace.root()).filter(|it| *it == Player::Min);
    let mut settings = Vec::from_iter(root.map(|player| Setting::new("root", player)));
    settings.extend(rules.options().unusual(|option| option.has_line));
    settings.extend(
        figure
            .narrator
            .voice
            .swap_names
            .then_some(Setting::named("swap-names")),
    );
    settings.iter().map(|it| it.as_line() + "\n").collect()
}
