//! The web app's server, over HTTP on loopback. Its page is tested in tests/browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Folder, PRUNETREE};

struct Server {
    child: Child,
    host: String,
    folder: Folder,
}

struct Answer {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Server {
    fn start() -> Self {
        let folder = Folder::new();
        let mut address = String::new();
        let mut command = folder.command(PRUNETREE, &["serve", "--port", "0"]);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        assert!(address.starts_with("http://127.0.0.1:"), "{address}");
        Self {
            child,
            host: address.trim()["http://".len()..]
                .trim_end_matches('/')
                .into(),
            folder,
        }
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let request = format!(
            "{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn begin(&self, route: &str, body: &Value) -> TcpStream {
        self.send(
            &format!("POST /api/{route}"),
            &format!("Host: {}", self.host),
            &body.to_string(),
        )
    }

    fn post(&self, route: &str, body: Value) -> Answer {
        Answer::of(self.begin(route, &body))
    }
}

impl Answer {
    fn of(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let body = bytes.split_off(
            bytes
                .windows(4)
                .position(|four| four == b"\r\n\r\n")
                .unwrap()
                + 4,
        );
        let head = String::from_utf8(bytes).unwrap();
        Self {
            status: head[9..12].parse().unwrap(),
            head,
            body,
        }
    }

    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

#[test]
fn a_busy_port_or_a_bad_file_is_refused() {
    let server = Server::start();
    let port = server.host.split_once(':').unwrap().1;
    server.folder.refused(
        &["serve", "--port", port],
        &[port, "already in use", "--port"],
    );
    server.folder.refused(
        &["serve", "missing.tree", "--port", port],
        &["cannot read missing.tree"],
    );
    server
        .folder
        .refused(&["serve", ".", "--port", port], &["not an ordinary file"]);
}

#[test]
fn only_its_own_page_and_routes_are_served() {
    let server = Server::start();
    let host = &server.host;
    let port = server.host.split_once(':').unwrap().1;
    server.folder.write("private.tree", "[1, 2]");
    for (path, headers, status) in [
        ("/", format!("Host: {host}"), 200),
        (
            "/app.js",
            format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}"),
            200,
        ),
        ("/", format!("Host: elsewhere.invalid:{port}"), 403),
        ("/", "Host: 127.0.0.1:1".into(), 403),
        (
            "/api/file",
            format!("Host: {host}\r\nOrigin: http://elsewhere.invalid"),
            403,
        ),
        ("/api/file", format!("Host: {host}\r\nOrigin: null"), 403),
        ("/private.tree", format!("Host: {host}"), 404),
    ] {
        let answer = Answer::of(server.send(&format!("GET {path}"), &headers, ""));
        assert_eq!(answer.status, status, "{path} {headers}");
        assert!(
            answer
                .head
                .contains("content-security-policy: default-src 'none'; script-src 'self';")
        );
    }
}

#[test]
fn no_request_names_a_file() {
    let server = Server::start();
    server.folder.write("private.tree", "[1, 2]");
    for request in [
        json!({ "text": "private.tree" }),
        json!({ "builtin": "private.tree" }),
        json!({ "text": "[1]", "words": ["private.tree"] }),
        json!({ "text": "[1]", "words": ["-o", "out.svg"] }),
        json!({ "text": "[1]", "words": ["--output=out.svg"] }),
        json!({ "text": "[1]", "words": ["--open"] }),
    ] {
        for route in ["page", "download"] {
            assert_eq!(
                server.post(route, request.clone()).status,
                422,
                "{route} {request}"
            );
        }
    }
    for option in ["output", "roster"] {
        let sheets = json!([
            ["branching", "2"],
            ["depth", "2"],
            ["seed", "1"],
            [option, "private.tree"]
        ]);
        let answer = server.post("download", json!({ "text": "[1]", "sheets": sheets }));
        assert_eq!(answer.json()["error"]["code"], "serve.file");
    }
    let sheet = json!({ "name": "a.csv", "text": "student,pruned\n" });
    let marking = json!({ "sheet": sheet, "problems": [], "options": [["like", "private.tree"]] });
    assert_eq!(
        server.post("mark", marking).json()["error"]["code"],
        "serve.file"
    );
    assert_eq!(server.folder.names(), ["private.tree"]);
}

#[test]
fn each_limit_has_its_message_and_cannot_be_raised() {
    let server = Server::start();
    let wide = format!("[{}]", "1,".repeat(60_000));
    for (request, status, words) in [
        (json!({ "text": "1 ".repeat(500_000) }), 413, "256 KB"),
        (
            json!({ "text": wide, "words": ["--max-nodes", "9999999"] }),
            422,
            "50,000 nodes",
        ),
        (
            json!({ "builtin": "bags", "format": "png", "words": ["--scale", "11"] }),
            422,
            "25 megapixels",
        ),
        (
            json!({ "builtin": "gomoku", "words": ["--depth", "9", "--time-limit", "0.05"] }),
            422,
            "time limit",
        ),
        (
            json!({ "builtin": "bags", "words": ["--tie", "keep"] }),
            422,
            "`--tie`",
        ),
        (json!({ "text": 3 }), 400, "could not be read"),
    ] {
        let answer = server.post("download", request);
        assert_eq!(answer.status, status, "{words}");
        let message = answer.json()["error"]["message"][0].to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn downloads_are_what_the_command_line_writes() {
    let server = Server::start();
    for format in ["txt", "dot", "svg", "pdf", "png", "tex", "pptx", "json"] {
        // One set of pickers serves every format, so those that a format has no use for are
        // dropped.
        let words = ["--window", "-9,9", "--theme", "print", "--scale", "1"];
        let request = json!({ "text": "A: [3, 6]\nB: [1, 8]", "format": format, "words": words });
        let line = server.post("page", request.clone()).json()["command"]
            .as_str()
            .unwrap()
            .to_owned();
        let [_, tree, options] = line.split('"').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        server.folder.ok(&["draw", tree]
            .into_iter()
            .chain(options.split_whitespace())
            .collect::<Vec<_>>());
        let written = std::fs::read(server.folder.path(&format!("search.{format}"))).unwrap();
        assert!(server.post("download", request).body == written, "{line}");
    }
    let slides = server.post(
        "download",
        json!({ "builtin": "bags", "format": "svg", "kind": ["slides"] }),
    );
    let archive = zip::ZipArchive::new(std::io::Cursor::new(slides.body)).unwrap();
    let folder = Folder::new();
    folder.ok(&["draw", "bags", "--slides", "-o", "search.svg"]);
    let name = |at| archive.name_for_index(at).unwrap().unwrap().to_string();
    assert_eq!(Vec::from_iter((0..archive.len()).map(name)), folder.names());
}

#[test]
fn heavy_searches_leave_the_editor_free_and_stop_with_their_clients() {
    let server = Server::start();
    // Left alone, these would hold every slow thread for 30 seconds.
    let heavy = json!({ "game": "gomoku", "ask": "why", "moves": ["h8", "i9"], "move": "h9", "words": ["--depth", "20"] });
    let clients: Vec<_> = (0..6).map(|_| server.begin("play", &heavy)).collect();
    std::thread::sleep(Duration::from_millis(300));
    let start = Instant::now();
    assert_eq!(server.post("page", json!({ "text": "[1, 2]" })).status, 200);
    drop(clients);
    let thought = server.post(
        "play",
        json!({ "game": "tictactoe", "ask": "think", "moves": ["a1", "b2", "b1"] }),
    );
    assert_eq!(thought.json()["choice"], "c1");
    assert!(
        start.elapsed() < Duration::from_secs(7),
        "{:?}",
        start.elapsed()
    );
}
