import functools
import http.server
import threading

import pytest
from harness import VERIFIER, copy_shipped, give, launch, run
from playwright.sync_api import sync_playwright

OTHER_GAMES = [
    ["cram", "--params=rows=3;cols=4"],
    ["own-graph", "--params=vertices=1,2,3,4,5,60;edges=1,2/2,3/2,4/3,4/4,5/5,60"],
    ["own-removal", "--params=items=1,2,3,4;moves=1/1+2/2/3/3+4/4"],
    ["annihilation", "--params=n=5;arcs=1,0/2,0/2,1/3,2/4,2/4,3"],
    ["wythoff", "--position=0..9,0..9"],
]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens a page, which may raise no error and ask for nothing outside its own site."""
    contexts = []
    faults = []

    def visit(address, **device):
        context = browser.new_context(offline=address.startswith("file:"), **device)
        contexts.append(context)
        own = (address if address.startswith("file:") else address.rsplit("/", 1)[0] + "/", "blob:")
        context.on("request", lambda it: it.url.startswith(own) or faults.append(it.url))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


class Server(http.server.ThreadingHTTPServer):
    # A browser opens six connections at once.
    request_queue_size = 64


@pytest.fixture(scope="session")
def site():
    """The verifier's address on a server."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=VERIFIER.parent)
    with Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{VERIFIER.name}"
        server.shutdown()


@pytest.fixture
def verifier(visit):
    return visit(VERIFIER.as_uri())


@pytest.fixture(params=["report", "verifier"])
def kind(request):
    return request.param


@pytest.fixture
def show(visit, kind):
    """Opens the results for a folder, on each of the two pages in turn."""

    def show(folder, **device):
        if kind == "verifier":
            page = visit(VERIFIER.as_uri(), **device)
            give(page, folder)
            return page
        report = folder.with_suffix(".html")
        if not report.exists():
            run(folder, "gamecert", "report", ".", "--out", report)
        return visit(report.as_uri(), **device)

    return show


@pytest.fixture(scope="session")
def proofs(tmp_path_factory):
    """A folder with every shape of board, a proof in parts, and one too large for a report."""
    folder = tmp_path_factory.mktemp("all") / "proofs"
    copy_shipped(folder, "A361457", [*range(1, 22), *range(23, 31), 42])
    copy_shipped(folder, "A002187", range(17))
    copy_shipped(folder, "A316533", range(5, 9))
    copy_shipped(folder, "A316632", range(1, 6))
    copy_shipped(folder, "A344227", range(7))
    copy_shipped(folder, "A393927", range(2, 13))
    run(folder, "gamecert", "prove", "22", "--parts", "--out", ".", check=True)
    for arguments in OTHER_GAMES:
        run(folder, "gamecert", "prove", "--game", *arguments, "--out", ".", check=True)
    return folder
