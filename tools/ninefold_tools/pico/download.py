"""Fetches the pinned MicroPython image, and trusts nothing but its hash."""

import sys
from pathlib import Path

from ninefold_sim import micropython_image as image

from ..errors import UserError
from .build_folder import write_whole


def fetch() -> Path:
    """The image's file, downloaded unless it is here already."""
    return image.find() or _download()


def adopt(path: Path) -> Path:
    """Keep a copy of the image that the user has fetched some other way."""
    content = path.read_bytes()
    if not image.is_official(content):
        raise UserError(f"{path} is not {image.NAME}: its SHA-256 differs. Get it from {image.URL}")
    write_whole(image.location(), content)
    return image.location()


def _download() -> Path:
    import pooch
    import requests
    import truststore

    truststore.inject_into_ssl()  # the system's certificates: a Python may have none of its own
    pooch.get_logger().setLevel("WARNING")
    place = image.location()
    try:
        pooch.retrieve(
            image.URL, image.SHA256, place.name, place.parent, progressbar=sys.stderr.isatty()
        )
        return place
    except requests.HTTPError as error:
        reason = f"the server answered {str(error).partition(' for url')[0]}"
    except requests.exceptions.SSLError:
        reason = "this computer cannot verify the server's certificate"
    except requests.exceptions.ChunkedEncodingError:
        reason = "the connection dropped part way"
    except requests.RequestException:
        reason = "the server cannot be reached. Check the network"
    except ValueError:
        reason = "what arrived has the wrong SHA-256. A proxy or a sign-in page can do that"
    raise UserError(
        f"cannot download MicroPython {image.VERSION}: {reason}. You can also fetch {image.URL} "
        "some other way, and hand it over with `ninefold image FILE`."
    )
