//! The quiz page, with its key or to be handed in.

use std::io::Write;

use askama::Template;
use petgraph::graph::NodeIndex;
use serde::Serialize;
use serde_json::{Value, json};

use super::key::key;
use crate::base::error::{Error, error};
use crate::base::message::{self, Language};
use crate::base::setting::Setting;
use crate::figure::{Direction, Figure, HIDDEN, PlacedFigure, Style};
use crate::game::{Ids, Part, Student};
use crate::option::{Case, OptionTable};
use crate::page::{
    self, Bundle, Catalogue, Film, Picture, Purpose, Shell, WHOLE_NODES, inline_svg,
};
use crate::practice::marking::{Tutor, opening};
use crate::practice::problem::Problem;

#[derive(Template)]
#[template(path = "quiz.html")]
struct Page<'a> {
    shell: Shell,
    hand_in: bool,
    asked: Asked,
    /// The catalogue's key for how to fill in the values.
    values_how: &'static str,
    /// Whose problem it is, and their id. Both are empty unless it comes from a roster.
    student: String,
    id: &'a str,
    intro: String,
    rules: String,
    figure: &'a str,
}

/// What a page asks for. It always takes each inner node's value.
#[derive(Clone, Copy, Serialize)]
struct Asked {
    cuts: bool,
    /// Whether a list in a cell is to be of the leaves read.
    read: bool,
    /// Whether the root's value must be given, and whether all the others must.
    value: bool,
    values: bool,
    #[serde(rename = "move")]
    best_move: bool,
}

impl Asked {
    fn of(problem: &Problem, hand_in: bool) -> Self {
        let asks = problem.asked_to_hand_in();
        // A quiz that marks itself asks for every value and no move, unless it is told otherwise.
        let is_usual_quiz = !hand_in && problem.asks.is_none();
        Self {
            cuts: asks.has_pruning(),
            value: asks.has(Part::Value),
            read: asks.has(Part::Read),
            values: asks.has(Part::Values) || is_usual_quiz,
            best_move: asks.has(Part::Move) && !is_usual_quiz,
        }
    }
}

/// `templates/js/quiz/types.js` describes this.
#[derive(Serialize)]
struct Data<'a> {
    messages: Catalogue,
    language: Language,
    pictures: &'a [Picture],
    nodes: &'a [Value],
    texts: &'a [Value],
    asked: Asked,
    /// How a copied answer begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    /// A hand-in page has neither of these.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    film: Option<Film>,
}

/// Writes the page. With `hand_in` it holds the bare tree and nothing that the search found.
pub fn quiz(
    problem: &Problem,
    style: &Style,
    hand_in: bool,
    out: &mut dyn Write,
) -> Result<(), Error> {
    check_quiz(problem, style, hand_in)?;
    Quiz::new(problem, style)?.write(hand_in, out)
}

/// Refuses a tree or an option that a quiz cannot have.
pub(crate) fn check_quiz(problem: &Problem, style: &Style, hand_in: bool) -> Result<(), Error> {
    let of_hand_in = style.refused_in(Case::HandIn).filter(|_| hand_in);
    let other = Setting::named(if hand_in { "hand-in" } else { "quiz" });
    match style.refused_in(Case::Quiz).or(of_hand_in) {
        Some(option) => Err(error!("option.clash", option = option, other = other)),
        None => check_size(problem),
    }
}

fn check_size(problem: &Problem) -> Result<(), Error> {
    match problem.trace.graph().node_count() {
        _ if problem.is_leaf(problem.trace.root()) => Err(error!("quiz.leaf")),
        nodes if nodes > WHOLE_NODES => Err(error!(
            Limit,
            "quiz.large",
            nodes = nodes,
            most = WHOLE_NODES
        )),
        _ => Ok(()),
    }
}

/// What the student's page and the teacher's have in common.
pub(crate) struct Quiz<'p> {
    problem: &'p Problem,
    style: Style,
    /// These three have an entry for each language.
    figures: Vec<PlacedFigure<'p>>,
    pictures: Vec<Picture>,
    texts: Vec<Value>,
    nodes: Vec<Value>,
    bare_tree: String,
}

impl<'p> Quiz<'p> {
    pub fn new(problem: &'p Problem, style: &Style) -> Result<Self, Error> {
        check_size(problem)?;
        // The feedback names nodes, so the figure must too.
        let ids = match style.ids.unwrap_or(problem.trace.about().ids) {
            Ids::None => Ids::Paths,
            ids => ids,
        };
        let style = Style {
            ids: Some(ids),
            ..style.clone()
        };
        let figures = page::place_in_each_language(&problem.trace, &style, Purpose::Quiz)?;
        let tutors = tutors(problem, &figures);
        let pictures = figures
            .iter()
            .map(|placed| Picture::of(placed, Purpose::Quiz));
        Ok(Self {
            pictures: pictures.collect::<Result<_, _>>()?,
            texts: tutors.iter().map(|tutor| texts(tutor, &style)).collect(),
            nodes: nodes(&tutors[style.language as usize], &figures[0].figure),
            bare_tree: inline_svg(&figures[style.language as usize], 0)?,
            problem,
            style,
            figures,
        })
    }

    pub fn write(&self, hand_in: bool, out: &mut dyn Write) -> Result<(), Error> {
        let language = self.style.language;
        let placed = &self.figures[language as usize];
        let figure = &placed.figure;
        let tutors = tutors(self.problem, &self.figures);
        let (bundle, catalogues) = if hand_in {
            (Bundle::HandIn, &[message::QUIZ][..])
        } else {
            (Bundle::Quiz, &[message::QUIZ, message::SEARCH][..])
        };
        let film = (!hand_in).then(|| Film::bare(placed)).transpose()?;
        let keys = film.iter().flat_map(Film::keys);
        let asked = Asked::of(self.problem, hand_in);
        let student = self.problem.student();
        let data = Data {
            messages: page::messages(catalogues, keys, |text| {
                figure.narrator.voice.with_symbols(text)
            }),
            language,
            pictures: &self.pictures,
            nodes: &self.nodes,
            texts: &self.texts,
            asked,
            opening: hand_in.then(|| opening(self.problem)),
            key: (!hand_in).then(|| key(self.problem, &tutors)),
            film,
        };
        let page = Page {
            shell: Shell::new(&self.style, figure.name(), bundle, data)?,
            hand_in,
            asked,
            values_how: match self.problem.trace.conventions().has_chance {
                true => "quiz.values.chance",
                false if !asked.values => "quiz.values.optional",
                false => "quiz.values.how",
            },
            student: student.map(Student::label).unwrap_or_default(),
            id: student.map_or("", |student| &student.id),
            intro: figure.sentence(0),
            rules: rules(&tutors[language as usize], &self.style),
            figure: &self.bare_tree,
        };
        page::render(&page, out)
    }
}

fn tutors<'a>(problem: &'a Problem, figures: &'a [PlacedFigure<'a>]) -> Vec<Tutor<'a>> {
    let narrators = figures.iter().map(|placed| &placed.figure.narrator);
    narrators
        .map(|narrator| Tutor { problem, narrator })
        .collect()
}

fn rules(tutor: &Tutor<'_>, style: &Style) -> String {
    tutor.conventions(style.direction == Direction::Right)
}

fn texts(tutor: &Tutor<'_>, style: &Style) -> Value {
    let nodes = tutor.problem.trace.graph().node_indices();
    let names: Vec<_> = nodes.map(|node| tutor.narrator.node(node)).collect();
    json!({
        "intro": tutor.narrator.voice.intro(),
        "rules": rules(tutor, style),
        "names": names,
    })
}

fn nodes(tutor: &Tutor<'_>, figure: &Figure<'_>) -> Vec<Value> {
    let trace = &tutor.problem.trace;
    let problem = tutor.problem;
    let node = |node| {
        // What is never read need have no estimate.
        let unknown = problem.is_leaf(node).then(|| HIDDEN.to_owned());
        json!({
            "parent": trace.parent(node).map(NodeIndex::index),
            "turn": trace.turn(node),
            "leaf": figure.given(node).or(unknown),
            "word": tutor.word(node),
            "isBeyond": problem.is_beyond_limit(node),
        })
    };
    trace.graph().node_indices().map(node).collect()
}
