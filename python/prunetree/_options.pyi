"""The keywords of each function. python/write_options.py writes this file."""

from typing import Any, Literal, TypedDict

class CommonOptions(TypedDict, total=False):
    algorithm: Literal["alpha-beta", "minimax", "negamax", "pvs", "mtdf", "expectiminimax", "star1", "expectimax", "mcts", "maxn"] | None
    """The algorithm: alpha-beta by default, or expectiminimax where there are chance nodes """
    root: Literal["max", "min"] | None
    """Who moves at the root """
    ties: Literal["prune", "keep"] | None
    """Cut at α ≥ β (prune), or only at α > β (keep) """
    fail: Literal["soft", "hard"] | None
    """Return the best value seen (soft), or that value clamped to the window (hard) """
    order: Literal["given", "reversed", "best", "worst", "heuristic"] | None
    """The order of moves: given by default, or heuristic for Gomoku and Connect Four """
    window: Any
    """The root's α and β, such as -1000,1000 """
    all_best: bool | None
    """Give each root move a full window, so that every equally good move is found """
    test_first: bool | None
    """Test for the cutoff before updating α or β, as Russell and Norvig's third edition does """
    lang: Literal["en", "zh"] | None
    """The language of sentences, figures, pages, help and errors; PRUNETREE_LANG sets it too """

class DrawOptions(CommonOptions, total=False):
    format: Literal["txt", "html", "dot", "svg", "pdf", "png", "tex", "pptx", "json"] | None
    """The format, where no extension gives it; txt by default """
    slides: bool | None
    """Draw a slide for each step: one pdf, pptx or tex (Beamer), or numbered svg or png files """
    steps: Any
    """The steps that get a slide: a list such as 1-5,12-last, in which `all`, `cutoffs`, `drawn` (all but those folded away) and `blank` (the bare tree) may stand too """
    hand_in: bool | None
    """Leave the key out of the quiz; the student copies an answer for `prunetree mark` """
    asks: Any
    """What is asked: some of cuts (or read, the leaves evaluated), value, values and move; by default, as the tree's @asks says """
    bounds: Any
    """The lowest and highest score, to prune by; star1 takes the smallest and largest leaf by default """
    table: bool | None
    """Remember positions in a transposition table """
    deepen: bool | None
    """Search to depth 1, 2, … and try the last best line first """
    depth: Any
    """The depth limit in plies, or `all`: by default 4 for Gomoku, 8 for Connect Four, and otherwise all """
    table_size: Any
    """The most memory for `table`, in MB or with a unit: 64, 512KB, 1GB """
    iterations: Any
    """How many playouts to make: by default 1,000 in a game, and 20 in a typed tree """
    exploration: Any
    """The constant C in UCB, such as 2 or sqrt2 """
    seed: Any
    """The same seed gives the same random playouts """
    wins: Literal["mover", "max"] | None
    """Whose wins a node counts: those of the player who moved there, or always MAX’s """
    draws: Literal["half", "loss"] | None
    """Whether a draw counts as half a win for each side, or as a loss for both """
    choose: Literal["visits", "average"] | None
    """Whether the move that is played has the most visits, or the best average """
    playout: Any
    """In a tree typed with its wins and visits: how the playout ends for the player at the root. A list makes several iterations. """
    players: Any
    """Reads each lowest list as a score for each of these players, and searches by max^n """
    branching: Any
    """Read a flat list of leaves as a tree with N children a node """
    scores: Literal["max", "mover"] | None
    """Whose side negamax reads the leaves from """
    set: Any
    """Give a leaf a value, such as x=5 """
    size: Any
    """The board's size, such as 4x5 """
    position: Any
    """The moves so far, such as "b2 a1", or the board's rows, such as ..O/.X./.X. """
    eval: Literal["lines", "aima"] | None
    """Tic-tac-toe's estimate at the depth limit, which is otherwise 0 """
    symmetry: bool | None
    """Leave out tic-tac-toe's moves that give a rotation or reflection of a sibling """
    win: Any
    """A win's score in tic-tac-toe and Chomp: 10 by default, or 100 with `eval` """
    search: Any
    """Which search of a program's log, from 1; the first by default """
    time_limit: Any
    """Stop after this many seconds; with `deepen`, answer from the last finished depth """
    max_nodes: Any
    """The most nodes to record """
    view: Literal["tree", "focus", "map"] | None
    """The picture: the tree by default, or focus for a step that is too large for that """
    step: Any
    """Draw the search as it stands at this step """
    blank: bool | None
    """Draw the bare tree with its leaf values """
    from_: Any
    """Draw only the subtree of this node, such as 2.1 """
    unfold: Any
    """Keep this move in the finished figure of a large game, with the best play after it. It may be given several times """
    show_depth: Any
    """Draw only N levels; all of them are still searched """
    reorder: bool | None
    """Draw children in the order searched """
    pseudocode: bool | None
    """Set the pseudocode beside the picture, with the step's lines lit """
    ask: bool | None
    """Ask "cut, or go on?" before each cutoff, and before about as many near misses """
    labels: Literal["window", "interval", "bounds", "history", "none"] | None
    """What stands beside inner nodes: window is α and β """
    shapes: Literal["triangles", "boxes"] | None
    """Triangles, or squares and circles """
    ids: Literal["none", "letters", "paths"] | None
    """Label each unnamed node, and use the label in sentences """
    visit_order: bool | None
    """Number the nodes as they are visited """
    swap_names: bool | None
    """Call the upper bound α and the lower bound β, as some tutorials do """
    hide_unread: bool | None
    """Keep each leaf's value hidden until it is read """
    direction: Literal["down", "right"] | None
    """Which way the tree grows """
    theme: Literal["light", "dark", "print"] | None
    """The colours: light by default, but a page follows the reader's system """
    font_size: Any
    """The size of labels in pixels """
    title: Any
    """A title in place of the tree's own; "" for none """
    legend: bool | None
    """If False: Leave out the legend """
    caption: bool | None
    """If False: Leave out the caption """
    scale: Any
    """PNG pixels for each pixel of the figure """
    width: Any
    """The width of a PNG """
    transparent: bool | None
    """Leave out the background """
    standalone: bool | None
    """Write TeX as a whole document, not as a fragment to \input """

class ExplainOptions(CommonOptions, total=False):
    format: Literal["sentences", "table", "markdown", "latex", "csv"] | None
    """Sentences, or a table of step, node, α, β, value and action """
    bounds: Any
    """The lowest and highest score, to prune by; star1 takes the smallest and largest leaf by default """
    table: bool | None
    """Remember positions in a transposition table """
    deepen: bool | None
    """Search to depth 1, 2, … and try the last best line first """
    depth: Any
    """The depth limit in plies, or `all`: by default 4 for Gomoku, 8 for Connect Four, and otherwise all """
    table_size: Any
    """The most memory for `table`, in MB or with a unit: 64, 512KB, 1GB """
    iterations: Any
    """How many playouts to make: by default 1,000 in a game, and 20 in a typed tree """
    exploration: Any
    """The constant C in UCB, such as 2 or sqrt2 """
    seed: Any
    """The same seed gives the same random playouts """
    wins: Literal["mover", "max"] | None
    """Whose wins a node counts: those of the player who moved there, or always MAX’s """
    draws: Literal["half", "loss"] | None
    """Whether a draw counts as half a win for each side, or as a loss for both """
    choose: Literal["visits", "average"] | None
    """Whether the move that is played has the most visits, or the best average """
    playout: Any
    """In a tree typed with its wins and visits: how the playout ends for the player at the root. A list makes several iterations. """
    players: Any
    """Reads each lowest list as a score for each of these players, and searches by max^n """
    branching: Any
    """Read a flat list of leaves as a tree with N children a node """
    scores: Literal["max", "mover"] | None
    """Whose side negamax reads the leaves from """
    set: Any
    """Give a leaf a value, such as x=5 """
    size: Any
    """The board's size, such as 4x5 """
    position: Any
    """The moves so far, such as "b2 a1", or the board's rows, such as ..O/.X./.X. """
    eval: Literal["lines", "aima"] | None
    """Tic-tac-toe's estimate at the depth limit, which is otherwise 0 """
    symmetry: bool | None
    """Leave out tic-tac-toe's moves that give a rotation or reflection of a sibling """
    win: Any
    """A win's score in tic-tac-toe and Chomp: 10 by default, or 100 with `eval` """
    search: Any
    """Which search of a program's log, from 1; the first by default """
    time_limit: Any
    """Stop after this many seconds; with `deepen`, answer from the last finished depth """
    max_nodes: Any
    """The most nodes to record """
    ids: Literal["none", "letters", "paths"] | None
    """Label each unnamed node, and use the label in sentences """
    swap_names: bool | None
    """Call the upper bound α and the lower bound β, as some tutorials do """
    hide_unread: bool | None
    """Keep each leaf's value hidden until it is read """

class SolveOptions(CommonOptions, total=False):
    bounds: Any
    """The lowest and highest score, to prune by; star1 takes the smallest and largest leaf by default """
    table: bool | None
    """Remember positions in a transposition table """
    deepen: bool | None
    """Search to depth 1, 2, … and try the last best line first """
    depth: Any
    """The depth limit in plies, or `all`: by default 4 for Gomoku, 8 for Connect Four, and otherwise all """
    table_size: Any
    """The most memory for `table`, in MB or with a unit: 64, 512KB, 1GB """
    iterations: Any
    """How many playouts to make: by default 1,000 in a game, and 20 in a typed tree """
    exploration: Any
    """The constant C in UCB, such as 2 or sqrt2 """
    seed: Any
    """The same seed gives the same random playouts """
    wins: Literal["mover", "max"] | None
    """Whose wins a node counts: those of the player who moved there, or always MAX’s """
    draws: Literal["half", "loss"] | None
    """Whether a draw counts as half a win for each side, or as a loss for both """
    choose: Literal["visits", "average"] | None
    """Whether the move that is played has the most visits, or the best average """
    playout: Any
    """In a tree typed with its wins and visits: how the playout ends for the player at the root. A list makes several iterations. """
    players: Any
    """Reads each lowest list as a score for each of these players, and searches by max^n """
    branching: Any
    """Read a flat list of leaves as a tree with N children a node """
    scores: Literal["max", "mover"] | None
    """Whose side negamax reads the leaves from """
    set: Any
    """Give a leaf a value, such as x=5 """
    size: Any
    """The board's size, such as 4x5 """
    position: Any
    """The moves so far, such as "b2 a1", or the board's rows, such as ..O/.X./.X. """
    eval: Literal["lines", "aima"] | None
    """Tic-tac-toe's estimate at the depth limit, which is otherwise 0 """
    symmetry: bool | None
    """Leave out tic-tac-toe's moves that give a rotation or reflection of a sibling """
    win: Any
    """A win's score in tic-tac-toe and Chomp: 10 by default, or 100 with `eval` """
    time_limit: Any
    """Stop after this many seconds; with `deepen`, answer from the last finished depth """
    max_nodes: Any
    """The most nodes to record """

class CompareOptions(CommonOptions, total=False):
    slides: bool | None
    """Make a deck: pdf, pptx or tex (Beamer) """
    view: Literal["both", "chart", "map"] | None
    """What a picture shows """
    rows: Literal["course", "tutorial", "all"] | None
    """Which searches: course has the orders, and in a game the table and deepening; tutorial mends the search that tutorials write; all adds the other algorithms """
    max_visits: Any
    """The most visits that each search may make """
    bounds: Any
    """The lowest and highest score, to prune by; star1 takes the smallest and largest leaf by default """
    table: bool | None
    """Remember positions in a transposition table """
    deepen: bool | None
    """Search to depth 1, 2, … and try the last best line first """
    depth: Any
    """The depth limit in plies, or `all`: by default 4 for Gomoku, 8 for Connect Four, and otherwise all """
    table_size: Any
    """The most memory for `table`, in MB or with a unit: 64, 512KB, 1GB """
    iterations: Any
    """How many playouts to make: by default 1,000 in a game, and 20 in a typed tree """
    exploration: Any
    """The constant C in UCB, such as 2 or sqrt2 """
    seed: Any
    """The same seed gives the same random playouts """
    wins: Literal["mover", "max"] | None
    """Whose wins a node counts: those of the player who moved there, or always MAX’s """
    draws: Literal["half", "loss"] | None
    """Whether a draw counts as half a win for each side, or as a loss for both """
    choose: Literal["visits", "average"] | None
    """Whether the move that is played has the most visits, or the best average """
    branching: Any
    """Read a flat list of leaves as a tree with N children a node """
    scores: Literal["max", "mover"] | None
    """Whose side negamax reads the leaves from """
    set: Any
    """Give a leaf a value, such as x=5 """
    size: Any
    """The board's size, such as 4x5 """
    position: Any
    """The moves so far, such as "b2 a1", or the board's rows, such as ..O/.X./.X. """
    eval: Literal["lines", "aima"] | None
    """Tic-tac-toe's estimate at the depth limit, which is otherwise 0 """
    symmetry: bool | None
    """Leave out tic-tac-toe's moves that give a rotation or reflection of a sibling """
    win: Any
    """A win's score in tic-tac-toe and Chomp: 10 by default, or 100 with `eval` """
    time_limit: Any
    """Stop after this many seconds; with `deepen`, answer from the last finished depth """
    max_nodes: Any
    """The most nodes to record """

class VaryOptions(CommonOptions, total=False):
    slides: bool | None
    """Make a deck: pdf, pptx or tex (Beamer) """
    bounds: Any
    """The lowest and highest score, to prune by; star1 takes the smallest and largest leaf by default """
    depth: Any
    """The depth limit in plies, or `all`: by default 4 for Gomoku, 8 for Connect Four, and otherwise all """
    branching: Any
    """Read a flat list of leaves as a tree with N children a node """
    scores: Literal["max", "mover"] | None
    """Whose side negamax reads the leaves from """
    set: Any
    """Give a leaf a value, such as x=5 """
    time_limit: Any
    """Stop after this many seconds; with `deepen`, answer from the last finished depth """
    max_nodes: Any
    """The most nodes to record """
    ids: Literal["none", "letters", "paths"] | None
    """Label each unnamed node, and use the label in sentences """
    theme: Literal["light", "dark", "print"] | None
    """The colours: light by default, but a page follows the reader's system """

class LessonOptions(CommonOptions, total=False):
    exploration: Any
    """The constant C in UCB, such as 2 or sqrt2 """
    wins: Literal["mover", "max"] | None
    """Whose wins a node counts: those of the player who moved there, or always MAX’s """
    draws: Literal["half", "loss"] | None
    """Whether a draw counts as half a win for each side, or as a loss for both """
    pseudocode: bool | None
    """Set the pseudocode beside the picture, with the step's lines lit """
    ask: bool | None
    """Ask "cut, or go on?" before each cutoff, and before about as many near misses """
    labels: Literal["window", "interval", "bounds", "history", "none"] | None
    """What stands beside inner nodes: window is α and β """
    shapes: Literal["triangles", "boxes"] | None
    """Triangles, or squares and circles """
    ids: Literal["none", "letters", "paths"] | None
    """Label each unnamed node, and use the label in sentences """
    visit_order: bool | None
    """Number the nodes as they are visited """
    swap_names: bool | None
    """Call the upper bound α and the lower bound β, as some tutorials do """
    hide_unread: bool | None
    """Keep each leaf's value hidden until it is read """
    direction: Literal["down", "right"] | None
    """Which way the tree grows """
    theme: Literal["light", "dark", "print"] | None
    """The colours: light by default, but a page follows the reader's system """
    font_size: Any
    """The size of labels in pixels """
    legend: bool | None
    """If False: Leave out the legend """
    caption: bool | None
    """If False: Leave out the caption """
