//! `meldroom check` and `meldroom solve`, as processes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_meldroom"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The answers and the exit status.
fn run(arguments: &[&str], input: &[Value]) -> (Vec<Value>, i32) {
    let mut child = spawn(arguments);
    let mut stdin = child.stdin.take().unwrap();
    input.iter().for_each(|line| writeln!(stdin, "{line}").unwrap());
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    let answers = output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    (answers.collect(), output.status.code().unwrap())
}

fn position(more: Value) -> Value {
    let mut line = json!({"id": "a", "table": [["R4", "R5", "R6"]], "rack": ["r7", "B1"]});
    line.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    line
}

#[test]
fn a_refusal_is_an_answer_and_no_failure() {
    let play = |table: Value| position(json!({"move": {"kind": "play", "table": table}}));
    let input = [
        play(json!([["R4", "R5", "R6", "R7"]])),
        play(json!([["R4", "R5", "R6", "B1"]])),
        json!({"id": 3, "variant": "Beginner", "board": {"M1": "J"}, "rack": ["M1"], "move": {"kind": "swap", "card": "m1"}}),
    ];
    let message = "Set 1 (R4 R5 R6 B1) is neither a run nor a group of three or more.";
    let answers = vec![
        json!({"id": "a", "ok": true, "stars": 0}),
        json!({"id": "a", "ok": false, "code": "invalid_set", "message": message}),
        json!({"id": 3, "ok": true, "stars": 1}),
    ];
    assert_eq!(run(&["check"], &input), (answers, 0));
}

#[test]
fn an_unknown_name_in_a_move_is_a_bad_move_and_a_wrong_form_is_bad_input() {
    for (mv, code, status) in [
        (json!({"kind": "play", "table": [["R4", "R5", "R6", "X7"]]}), "bad_move", 0),
        (json!({"kind": "castle"}), "bad_move", 0),
        (json!({"kind": "draw"}), "bad_move", 0),
        (json!({"kind": "swap", "card": "R7", "set": -1}), "bad_move", 0),
        (json!({"kind": "play", "table": "R4 R5 R6 R7"}), "bad_input", 1),
        (json!("play"), "bad_input", 1),
        (json!(null), "bad_input", 1),
    ] {
        let (answers, exit) = run(&["check"], &[position(json!({"move": mv}))]);
        assert_eq!((&answers[0]["id"], &answers[0]["code"], exit), (&json!("a"), &json!(code), status), "{mv}");
    }
}

#[test]
fn solve_answers_the_lines_around_a_bad_one() {
    let input = [position(json!({})), position(json!({"rack": ["R4", "R4"]})), position(json!({"opened": false}))];
    let (answers, status) = run(&["solve"], &input);
    assert_eq!((&answers[0]["best"], &answers[0]["table"]), (&json!(1), &json!([["R4", "R5", "R6", "R7"]])));
    assert!(answers[0]["micros"].is_number());
    assert_eq!(answers[1]["message"], "line 2: impossible position: R4 occurs more often than the box holds it (2)");
    assert_eq!((&answers[2]["best"], &answers[2]["table"], status), (&json!(0), &input[2]["table"], 1));
}

#[test]
fn a_file_is_read_and_a_missing_one_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("positions.jsonl");
    let arguments = ["solve", path.to_str().unwrap()];
    let missing = spawn(&arguments).wait_with_output().unwrap();
    assert_eq!(missing.status.code(), Some(2));
    assert!(
        String::from_utf8(missing.stderr).unwrap().starts_with(&format!("error: cannot read {}: ", path.display()))
    );

    std::fs::write(&path, format!("{:#}", position(json!({})))).unwrap();
    assert_eq!(run(&arguments, &[]).0[0]["best"], 1);
}

#[test]
fn each_line_is_answered_before_the_next_and_a_closed_pipe_ends_it_quietly() {
    let mut child = spawn(&["solve"]);
    let (mut stdin, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for id in 0..2 {
        writeln!(stdin, "{}", position(json!({"id": id}))).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!("{{\"id\":{id},")));
    }
    drop(answers);
    while stdin.write_all(format!("{}\n", position(json!({}))).as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
