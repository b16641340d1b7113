import socket
import urllib.request
import webbrowser
from concurrent.futures import Future

import pytest

from ninefold_tools import cli
from ninefold_tools.pico import build_folder
from ninefold_tools.web import pyodide
from ninefold_tools.web.server import Server


def test_out_writes_the_page_beside_other_files_and_clears_an_older_one(page_files, tmp_path):
    build_folder.write({"app-older/main.js": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    assert cli.main(["web", "--out", str(tmp_path)]) == 0
    assert {path: (tmp_path / path).read_bytes() for path in page_files} == page_files
    assert (tmp_path / "CNAME").read_text() == "mine"
    assert not (tmp_path / "app-older").exists()


def test_out_leaves_somebody_elses_index_alone(page_files, tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert cli.main(["web", "--out", str(tmp_path)]) == 1
    assert "index.html is not as an earlier build left it" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_it_serves_the_page_and_opens_it_even_if_the_usual_port_is_taken(page_files, monkeypatch):
    fetched = Future()

    def visit(url):
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as reply:
            fetched.set_result((url, reply.read()))

    monkeypatch.setattr(webbrowser, "open", visit)
    monkeypatch.setattr(Server, "serve_forever", Server.handle_request)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr("ninefold_tools.commands.web.PORT", taken.getsockname()[1])
        assert cli.main(["web"]) == 0
    url, content = fetched.result(timeout=10)
    assert url.startswith("http://127.0.0.1:")
    assert content == page_files["index.html"]


def test_a_port_that_was_asked_for_and_is_taken_is_an_error(page_files, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert cli.main(["web", "--port", str(taken.getsockname()[1])]) == 1
    assert "Give --port another" in capsys.readouterr().err


@pytest.fixture
def bare_computer(tmp_path, monkeypatch):
    """With nothing cached, and nothing on its PATH but what is put in this folder."""
    monkeypatch.setattr(pyodide, "location", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize(
    ("npm", "cause"),
    [
        (None, "needs npm"),
        ("echo no network >&2; exit 1", "no network"),
        (f"echo other > pyodide-{pyodide.VERSION}.tgz", "SHA-512 differs"),
    ],
)
def test_without_the_right_pyodide_it_says_why_and_writes_nothing(
    bare_computer, capsys, npm, cause
):
    if npm:
        (bare_computer / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (bare_computer / "npm").chmod(0o755)
    assert cli.main(["web", "--out", str(bare_computer / "page")]) == 1
    assert cause in capsys.readouterr().err
    assert not (bare_computer / "page").exists()
    assert not pyodide.is_cached()
