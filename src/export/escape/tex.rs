//! Text for TeX, and what it takes to typeset it.

use crate::base::chars::{code_points, is_invisible, is_wide};
use crate::base::error::{Error, error};
use crate::figure::is_in_bundled_font;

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
        '⌈' => r"$\lceil$",
        '⌉' => r"$\rceil$",
        '⌊' => r"$\lfloor$",
        '⌋' => r"$\rfloor$",
        '×' => r"$\times$",
        '√' => r"$\surd$",
        'ⁿ' => r"\textsuperscript{n}",
        '·' => r"$\cdot$",
        '…' => r"\dots{}",
        '\u{fffd}' => "?",
        _ => return None,
    })
}

pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars().filter(|c| !is_invisible(*c)) {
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

/// The fonts that a text needs beyond those of pdflatex. One text may need them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Needs {
    /// DejaVu Sans, for Greek, Cyrillic, symbols and the rarer accents.
    dejavu: bool,
    /// The ctex package, for East Asian text.
    ctex: bool,
    /// Noto Sans CJK, for Hangul and the characters that ctex's own fonts lack.
    noto: bool,
    /// Noto Sans CJK for circled numbers and the like too, which ctex does not take for East Asian.
    circled: bool,
}

impl Needs {
    /// # Errors
    /// If none of these fonts has one of the characters. TeX would drop it and carry on.
    pub fn of(text: &str) -> Result<Self, Error> {
        Self::default().and(text)
    }

    /// These needs, and those of `text`.
    pub fn and(mut self, text: &str) -> Result<Self, Error> {
        for c in text
            .chars()
            .filter(|c| !is_known_to_pdflatex(*c) && !is_invisible(*c))
        {
            if is_right_to_left(c) {
                return Err(error!(Unavailable, "font.tex.direction", character = c));
            } else if is_circled(c) {
                self.ctex = true;
                self.noto = true;
                self.circled = true;
            } else if is_in_noto_cjk(c) {
                self.ctex = true;
                self.noto |= !is_in_gb2312(c);
            } else if !is_wide(c) && is_in_bundled_font(c) {
                self.dejavu = true;
            } else {
                return Err(error!(
                    Unavailable,
                    "font.tex",
                    character = c,
                    code = code_points(&c.to_string())
                ));
            }
        }
        Ok(self)
    }

    /// Whether the text must be set in sans serif, which is the only family that
    /// [`fonts`](Self::fonts) changes.
    pub fn is_sans_only(self) -> bool {
        self.dejavu || self.noto
    }

    /// The preamble's lines for an ordinary document.
    pub fn packages(self) -> String {
        let ctex = if self.ctex { r"\usepackage{ctex}" } else { "" };
        format!("{ctex}{}", self.fonts())
    }

    /// The same for a document whose class has loaded ctex, if that is needed.
    pub fn fonts(self) -> String {
        let mut lines = String::new();
        if self == Self::default() {
            lines += r"\usepackage[T1]{fontenc}\usepackage{lmodern}";
        }
        if self.dejavu {
            lines += r"\usepackage{fontspec}\setsansfont{DejaVu Sans}";
        }
        if self.noto {
            // Korean has spaces between its words, and xeCJK would drop them.
            lines += r"\setCJKsansfont{Noto Sans CJK SC}\xeCJKsetup{CJKspace=true}";
        }
        if self.circled {
            lines += r"\xeCJKDeclareCharClass{CJK}{8978,9312->9471}";
        }
        lines
    }

    pub fn beamer_class(self) -> &'static str {
        if self.ctex { "ctexbeamer" } else { "beamer" }
    }

    pub fn engine(self) -> &'static str {
        if self == Self::default() {
            "pdflatex"
        } else {
            "XeLaTeX (xelatex)"
        }
    }

    pub fn advice(self) -> String {
        format!(
            "Compile with {}, with {} in the preamble.",
            self.engine(),
            self.packages()
        )
    }
}

fn is_known_to_pdflatex(c: char) -> bool {
    matches!(c, '\0'..='ÿ' | '‘' | '’' | '“' | '”' | '–' | '—') || command(c).is_some()
}

fn is_in_noto_cjk(c: char) -> bool {
    let is_hangul_letter = matches!(c, '\u{1100}'..='\u{11ff}');
    let is_lacking = matches!(
        c,
        '\u{31bc}'..='\u{31bf}' | '\u{332c}' | '\u{4db6}'..='\u{4dff}'
            | '\u{9ff0}'..='\u{abff}' | '\u{fa6e}'..='\u{faff}'
            | '\u{10000}'..
    );
    let is_variant_form = matches!(
        c,
        '\u{fe30}'..='\u{fe52}' | '\u{fe54}'..='\u{fe66}' | '\u{fe68}'..='\u{fe6b}'
            | '\u{ff61}'..='\u{ff9f}' | '\u{ffe0}'..='\u{ffe6}'
    );
    is_hangul_letter || is_variant_form || (is_wide(c) && !is_lacking)
}

/// Enclosed numbers and letters, and the arc.
fn is_circled(c: char) -> bool {
    matches!(c, '\u{2312}' | '\u{2460}'..='\u{24ff}')
}

/// Hebrew, Arabic and their neighbours, whose words TeX would set backwards.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// GB 2312 is the common part of GBK, and all that ctex's fonts are sure to have.
fn is_in_gb2312(c: char) -> bool {
    let mut buffer = [0; 4];
    let (bytes, ..) = encoding_rs::GBK.encode(c.encode_utf8(&mut buffer));
    matches!(*bytes, [0xa1..=0xf7, 0xa1..=0xfe])
}
