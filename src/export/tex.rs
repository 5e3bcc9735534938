//! Text for TeX, and what it takes to typeset it.

use crate::base::chars::is_wide;

/// The command for a character that TeX would misread, or that pdflatex does not know.
fn command(c: char) -> Option<&'static str> {
    Some(match c {
        '\\' => r"\textbackslash{}",
        '{' => r"\{",
        '}' => r"\}",
        '$' => r"\$",
        '&' => r"\&",
        '#' => r"\#",
        '%' => r"\%",
        '_' => r"\_",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '"' => r"\texttt{\char34}",
        '`' => r"\textasciigrave{}",
        '[' => "{[}",
        ']' => "{]}",
        'α' => r"$\alpha$",
        'β' => r"$\beta$",
        'π' => r"$\pi$",
        '∞' => r"$\infty$",
        '≤' => r"$\leq$",
        '≥' => r"$\geq$",
        '≈' => r"$\approx$",
        '−' => "$-$",
        '→' => r"$\to$",
        '×' => r"$\times$",
        '·' => r"$\cdot$",
        '…' => r"\dots{}",
        '\u{fffd}' => "?",
        _ => return None,
    })
}

pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        // Two hyphens or commas in a row would become a ligature.
        if matches!(c, '-' | ',' | '\'') && escaped.ends_with(c) {
            escaped.push_str("{}");
        }
        match command(c) {
            Some(command) => escaped.push_str(command),
            None => escaped.push(c),
        }
    }
    escaped
}

/// The engine and the fonts that a text needs, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Needs {
    #[default]
    Latin,
    OtherScript,
    Chinese,
}

impl Needs {
    pub fn of(text: &str) -> Self {
        let of = |c: char| match c {
            _ if is_wide(c) => Self::Chinese,
            '\0'..='ÿ' | '‘' | '’' | '“' | '”' | '–' | '—' => Self::Latin,
            _ if command(c).is_some() => Self::Latin,
            _ => Self::OtherScript,
        };
        text.chars().map(of).max().unwrap_or_default()
    }

    pub fn packages(self) -> &'static str {
        match self {
            Self::Latin => r"\usepackage[T1]{fontenc}\usepackage{lmodern}",
            Self::OtherScript => r"\usepackage{fontspec}\setsansfont{DejaVu Sans}",
            Self::Chinese => r"\usepackage{ctex}",
        }
    }

    pub fn engine(self) -> &'static str {
        if self == Self::Latin { "pdflatex" } else { "XeLaTeX (xelatex)" }
    }

    pub fn advice(self) -> String {
        format!("Compile with {}, with {} in the preamble.", self.engine(), self.packages())
    }
}
