//! Makes our own scripts and style sheets smaller, a line at a time, as Prettier has set them.

/// A module as a part of a page's one script.
pub(super) fn module(source: &str) -> String {
    with_fewer_lines(&without_imports(source))
}

pub(super) fn style_sheet(source: &str) -> String {
    let code = with_fewer_lines(&without_comments(source));
    code.replace(" {", "{")
        .replace(", ", ",")
        .replace(" > ", ">")
        .replace(": ", ":")
}

/// A module's code without its imports and its `export`s.
fn without_imports(module: &str) -> String {
    let mut code = String::new();
    let mut is_in_import = false;
    for line in without_comments(module).lines() {
        is_in_import |= line.starts_with("import ");
        if !is_in_import {
            code.extend(with_fewer_spaces(
                line.strip_prefix("export ").unwrap_or(line),
            ));
            code += "\n";
        }
        is_in_import &= !line.ends_with(';');
    }
    code
}

/// A line of script without the spaces around its operators, except where it may hold a text or a
/// pattern.
fn with_fewer_spaces(line: &str) -> impl Iterator<Item = &str> {
    let is_operator = |c| "{}()[],;=:?!|&<>*".contains(c);
    const QUOTES: [char; 4] = ['\'', '"', '`', '/'];
    let quoted = line.find(QUOTES).unwrap_or(0)..line.rfind(QUOTES).unwrap_or(0);
    let mut last = "";
    let mut start = 0;
    line.split(' ').flat_map(move |word| {
        let touches = last.ends_with(is_operator) || word.starts_with(is_operator);
        let is_spaced = start > 0 && (!touches || quoted.contains(&(start - 1)));
        last = word;
        start += word.len() + 1;
        [if is_spaced { " " } else { "" }, word]
    })
}

/// A script or a style sheet without its indentation and its lines of comment.
fn without_comments(source: &str) -> String {
    let mut code = String::new();
    let mut is_in_comment = false;
    for line in source.lines().map(str::trim) {
        is_in_comment |=
            line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        if !is_in_comment && !line.is_empty() && !line.starts_with("//") {
            code += &without_types(line);
            code += "\n";
        }
        is_in_comment &= !line.ends_with("*/");
    }
    code
}

/// A line without the JSDoc types that stand in it.
fn without_types(line: &str) -> String {
    let mut pieces = line.split("/** @");
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once("*/ ").map_or(piece, |(_, code)| code));
    first.into_iter().chain(rest).collect()
}

/// `code` without the line breaks that follow punctuation, unless a comment may need them, and
/// without the comma or semicolon before a line that closes a bracket.
fn with_fewer_lines(code: &str) -> String {
    let mut joined = String::new();
    for line in code.lines() {
        if line.starts_with(['}', ')', ']']) && joined.ends_with([',', ';']) {
            joined.pop();
        }
        joined += line;
        if !line.ends_with(['{', '(', '[', ',', ';', '}']) || line.contains("//") {
            joined += "\n";
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    #[test]
    fn imports_and_comments_go_however_many_lines_they_take() {
        let module =
            "import {\n  a,\n} from './a.js';\n/**\n * Says.\n */\nexport const b = a\n  * 2;\n";
        assert_eq!(super::without_imports(module), "const b=a\n*2;\n");
    }

    #[test]
    fn texts_keep_their_spaces() {
        let line = "const gap = ' :  ';\n";
        assert_eq!(super::without_imports(line), "const gap=' :  ';\n");
    }
}
