//! Recording tic-tac-toe's whole minimax tree, against filling a bare petgraph with the same tree,
//! and against drawing its map.

use prunetree::games::TicTacToe;
use prunetree::petgraph::graph::{Graph, NodeIndex};
use prunetree::{Algorithm, Edge, Format, Node, Options, Style, Trace, View};

use crate::measure::{Report, Usage, best, ms, timed};

const NODES: usize = 549_946;

fn record() -> Trace {
    let mut options = Options::default();
    options.algorithm = Some(Algorithm::Minimax);
    prunetree::record(&TicTacToe::default(), &options).unwrap()
}

fn bare(parents: &[NodeIndex]) -> Graph<[u64; size_of::<Node>() / 8], Edge> {
    let mut graph = Graph::new();
    graph.add_node([0; _]);
    for parent in parents {
        let child = graph.add_node([parent.index() as u64; _]);
        graph.add_edge(*parent, child, Edge::default());
    }
    graph
}

fn map(trace: &Trace) -> Vec<u8> {
    let mut style = Style::default();
    style.view = Some(View::Map);
    let mut svg = Vec::new();
    prunetree::draw(trace, Format::Svg, &style, &mut svg).unwrap();
    svg
}

/// Peak memory belongs to a process, so this program runs itself once to record and once to do
/// nothing.
pub fn run_as_child(words: &[String]) -> bool {
    if words == ["--record"] {
        std::hint::black_box(record());
    }
    words == ["--record"] || words == ["--idle"]
}

pub fn run(report: &mut Report) {
    let trace = record();
    assert_eq!(trace.graph().node_count(), NODES);
    let parents: Vec<_> = trace
        .graph()
        .node_indices()
        .filter_map(|node| trace.parent(node))
        .collect();
    let [ours, bare, drawing] = best(
        15,
        |seconds: &f64| *seconds,
        [&|| timed(record).0, &|| timed(|| bare(&parents)).0, &|| {
            timed(|| map(&trace)).0
        }],
    );
    let rate = trace.solution().counts.leaves as f64 / ours / 1e6;
    let details = format!("ours {}, {rate:.1} M leaves/s; bare {}", ms(ours), ms(bare));
    report.at_most(
        "Recording 549,946 nodes, our time / a bare petgraph's",
        ours / bare,
        3.0,
        &details,
    );

    let details = format!("{}, {} kB", ms(drawing), map(&trace).len() / 1000);
    report.at_most("Drawing its map / recording", drawing / ours, 1.0, &details);

    let [busy, idle] =
        ["--record", "--idle"].map(|word| Usage::of(std::env::current_exe().unwrap(), &[word]));
    let details = format!(
        "peak {:.1} MB; {:.1} MB when idle",
        busy.peak_bytes / 1e6,
        idle.peak_bytes / 1e6
    );
    report.at_most(
        "Recording, bytes a node",
        (busy.peak_bytes - idle.peak_bytes) / NODES as f64,
        150.0,
        &details,
    );
}
