//! Marks in a film.

use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

use super::phrases::Standpoint;
use super::pool::{Id, Known, Pool, record};
use crate::base::choice::Choice;
use crate::base::number::Number;
use crate::figure::{Line, NodeMark, PlacedFigure};
use crate::narrate::Decision;
use crate::search::Window;
use crate::trace::{Moment, State};

/// An open node's row of the call stack: its window if it has one, and its best value so far.
type Call = SmallVec<[Option<Number>; 3]>;

pub(super) struct MarkWriter<'p, 't> {
    placed: &'p PlacedFigure<'t>,
    known: Known<(NodeMark, Call)>,
}

impl<'p, 't> MarkWriter<'p, 't> {
    pub fn new(placed: &'p PlacedFigure<'t>) -> Self {
        Self {
            placed,
            known: Known::new(),
        }
    }

    /// The mark of `node` at `moment`, with nothing that tells how an `asked` decision will go.
    pub fn of(
        &mut self,
        pool: &mut Pool,
        moment: &Moment<'_>,
        node: NodeIndex,
        state: State<'_>,
        asked: Option<Decision>,
    ) -> Id {
        let figure = &self.placed.figure;
        let trace = figure.trace;
        let script = &figure.narrator.script;
        let mut mark = NodeMark::new(figure, moment, node, state);
        let mut call = Call::new();
        if let State::Open(visit) = state {
            let mut progress = trace.progress(node, visit, moment.step());
            if let Some(decision) = asked.filter(|decision| decision.node == node) {
                let step = decision.window_step(trace);
                mark.show_window_at(figure, node, visit, step);
                progress.window = trace.progress(node, visit, step).window;
            }
            if trace.has_windows() {
                let Window { alpha, beta } = script.seen_window(node, progress.window);
                call.extend([Some(alpha), Some(beta)]);
            }
            call.push(progress.best.map(|best| script.seen(node, best)));
        }
        self.add(pool, mark, call)
    }

    pub fn unvisited(&mut self, pool: &mut Pool, mark: NodeMark) -> Id {
        self.add(pool, mark, Call::new())
    }

    fn add(&mut self, pool: &mut Pool, mark: NodeMark, call: Call) -> Id {
        let key = (mark, call);
        self.known.get(&key).unwrap_or_else(|| {
            let id = self.write(pool, &key.0, &key.1);
            self.known.remember(key, id)
        })
    }

    fn write(&self, pool: &mut Pool, mark: &NodeMark, call: &Call) -> Id {
        let figure = &self.placed.figure;
        // A mark names no node, so any standpoint will do.
        let at = Standpoint::root(figure.trace);
        let reason = mark
            .reason
            .as_ref()
            .map(|reason| reason.lines(self.placed.splits_reasons()));
        let cell = |pool: &mut Pool, number: &Option<Number>| match number {
            Some(number) => pool.number(number),
            None => pool.text("–"),
        };
        record!(
            pool,
            status = pool.word(mark.status.name()),
            below = pool.word(mark.below.name()),
            isExpanded = Id::of(mark.is_expanded),
            edge = pool.word(mark.edge.name()),
            shape = pool.word(mark.shape.name()),
            ink = pool.word(mark.ink().name()),
            value = pool.optional_text(mark.value(figure.trace.notation())),
            notes = pool.list(&mark.notes(&figure.narrator.voice), line),
            remark = mark
                .remark
                .as_ref()
                .map_or(Id::NULL, |remark| at.phrase(pool, remark)),
            order = pool.optional_text(mark.order()),
            reason = at.phrases(pool, &reason.unwrap_or_default()),
            call = pool.list(call, cell),
        )
    }
}

fn line(pool: &mut Pool, line: &Line) -> Id {
    pool.list(line.runs(), |pool, (text, is_struck)| {
        record!(pool, text = pool.text(text), struck = Id::of(is_struck))
    })
}
