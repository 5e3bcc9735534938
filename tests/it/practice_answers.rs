//! Right answers that are written in another way: rounded, or as the tree that is left.

use proptest::prelude::*;
use prunetree::marking::{Answer, Marking, Problem};
use prunetree::petgraph::graph::NodeIndex;
use prunetree::{Options, Order, Source, Trace};

use crate::classroom::{case, cells, mark_file};
use crate::support::{Folder, runner, uniform_tree};

fn is_right(tree: &str, value: &str) -> bool {
    let problem = Problem::new(&Source::parse(tree, &Options::default()).unwrap()).unwrap();
    let answer = Answer::blank(&problem).with_value(value).unwrap();
    Marking::new(&answer).is_right()
}

#[test]
fn any_correct_rounding_is_right_and_no_other_number() {
    for (tree, right, wrong) in [
        (
            "chance(6, 7, 7)",
            "20/3 6.67 6.667 6.66666666666667 6.666666666666667 6.66666666666666666666666667",
            "6.7 7 6.66 6.666 6.68 6.666666666666666 6.6666666666666666666",
        ),
        ("chance(0, -1/4)", "-0.125 -0.13 -0.12", "-0.1 -0.14 0.13"),
        ("chance(0, 1/500)", "0.001 0.00", "0.01 0.002"),
        // The nearest double ends in a digit that no rounding has.
        (
            "chance(10, 0, 0)",
            "3.3333333333333335 3.3333333333333333",
            "3.3333333333333337",
        ),
        ("[1/3, 0]", "0.33 0.3333333333333333", "0.3"),
        ("[0.125, 0.12]", "0.125 0.13", "0.12"),
    ] {
        for (values, expected) in [(right, true), (wrong, false)] {
            for value in values.split(' ') {
                assert_eq!(is_right(tree, value), expected, "{value} for {tree}");
            }
        }
    }
}

#[test]
fn the_double_that_json_or_a_workbook_holds_is_right() {
    let check = |(top, bottom): (i32, u16)| {
        let double = f64::from(top) / f64::from(bottom);
        let tree = format!("chance({top}/{bottom})");
        prop_assert!(is_right(&tree, &double.to_string()));
        Ok(())
    };
    runner(300)
        .run(&(any::<i32>(), 1..u16::MAX), check)
        .unwrap();
    let marked = mark_file(&Folder::new(), "dice", &case("fraction.xlsx"), &[]);
    // The second cell is the date that a spreadsheet makes of 20/3.
    assert_eq!(
        cells(&marked.rows, "result"),
        ["right", "error", "right", "right"]
    );
}

/// What the search visits below `node`, in the notation.
fn what_is_left(trace: &Trace, node: NodeIndex) -> String {
    let visits = |node: NodeIndex| trace.graph()[node].visits();
    let visited = trace
        .children(node)
        .filter(|child| !visits(*child).is_empty());
    let children: Vec<_> = visited.map(|child| what_is_left(trace, child)).collect();
    if children.is_empty() {
        trace.number(visits(node)[0].value).to_string()
    } else {
        format!("[{}]", children.join(","))
    }
}

#[test]
fn the_tree_that_the_search_leaves_is_right_in_any_order() {
    for seed in 0..200 {
        let tree = uniform_tree(3, 3, 0..4, seed);
        let mut options = Options::default();
        options.order =
            Some([Order::Given, Order::Reversed, Order::Best, Order::Worst][seed as usize % 4]);
        let problem = Problem::new(&Source::parse(&tree, &options).unwrap()).unwrap();
        let left = what_is_left(problem.trace(), problem.trace().root());
        let is_right = |text| Marking::new(&Answer::pruning(&problem, text).unwrap()).is_right();
        assert!(is_right(&left), "{left} for {tree}");
        assert_eq!(is_right(&tree), left == tree, "{tree}");
    }
}

#[test]
fn a_pruned_tree_is_marked_as_the_list_of_what_it_lacks() {
    let folder = Folder::new();
    let words = |pruned| ["mark", "[4,[1,8],6]", "--pruned", pruned];
    for (tree, list) in [
        ("[4,[1],6]", "2.2"),
        ("(4 (1) 6)", "2.2"),
        ("【4，【1】，6】", "2.2"),
        ("[4,[1,8],6]", "none"),
        ("[4,[8]]", "2.1,3"),
        ("[4,6]", "2"),
        ("[4, [], 6]", "2"),
        ("[2.2]", "2.2"),
    ] {
        assert_eq!(
            folder.run(&words(tree)).out,
            folder.run(&words(list)).out,
            "{tree}"
        );
    }
    assert!(folder.ok(&words("[4,[1],6]")).starts_with("Right."));
    for unfit in ["[4,[2],6]", "[6,[1],4]", "[4,[1],6", "[4,[1,8,8],6]"] {
        folder.refused(&words(unfit), &["is not this tree"]);
    }
    folder.refused(
        &["mark", "[1,2,3]", "--pruned", "[1,2,3]"],
        &["or the tree that is left"],
    );
}
