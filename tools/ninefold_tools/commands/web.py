"""`ninefold web`: the board in a browser, served from here or written out for any static host."""

import argparse
import threading
import webbrowser
from collections.abc import Mapping

from ..errors import UserError
from ..options import user_path, whole_number
from ..pico import build_folder
from ..web import site
from ..web.server import Server

PORT = 9981  # a browser keeps its games by address, so this stays the same


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--out", type=user_path, metavar="DIR", help="write the page here, and serve nothing"
    )
    where.add_argument(
        "--port", type=whole_number(1, 65535), help=f"of 127.0.0.1 to serve on (default: {PORT})"
    )


def run(args: argparse.Namespace) -> None:
    files = site.build()
    if args.out:
        build_folder.write(files, args.out)
        print(f"Wrote the page into {args.out}. Any static host can serve it, under any path.")
        return
    with _listen(files, args.port) as server:
        print(f"Ninefold is at {server.url}\nCtrl-C stops serving it.", flush=True)
        # Some ways of opening a browser wait for it to close.
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def _listen(files: Mapping[str, bytes], port: int | None) -> Server:
    try:
        return Server(files, port or PORT)
    except OSError as error:
        trouble = f"port {port or PORT} cannot be used: {str(error.strerror).lower()}"
        if port:
            raise UserError(f"{trouble}. Give --port another.") from error
    print(f"The usual {trouble}. A browser keeps separate games for each port.")
    return Server(files)
