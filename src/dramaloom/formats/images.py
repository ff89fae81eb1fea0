"""Checking and shrinking pictures."""

import io
import warnings
from typing import TYPE_CHECKING

from dramaloom.errors import InputError
from dramaloom.formats.text import MEGABYTE

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_IMAGE_BYTES = 20 * MEGABYTE
MOST_PIXELS = 64_000_000
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_LONGEST_SIDE = 1024


def image_suffix(data: bytes, source: str) -> str:
    """Return the suffix that fits the content, or refuse what is not a whole picture."""
    kind = _decoded(data, source).format
    return {"PNG": ".png", "WEBP": ".webp"}.get(kind or "", ".jpg")


def small_jpeg(data: bytes, source: str) -> bytes:
    """Return the picture upright, on white, and without a camera's notes of time and place."""
    from PIL import Image, ImageOps

    image = ImageOps.exif_transpose(_decoded(data, source)).convert("RGBA")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat, out = Image.new("RGB", image.size, "white"), io.BytesIO()
    flat.paste(image, mask=image)
    flat.save(out, "JPEG", quality=92)
    return out.getvalue()


def _decoded(data: bytes, source: str) -> "Image":
    from PIL import Image

    if len(data) > MOST_IMAGE_BYTES:
        raise InputError(f"{source}: larger than the limit of {MOST_IMAGE_BYTES // MEGABYTE} MB")
    too_large = InputError(f"{source}: more than {MOST_PIXELS // 10**6} megapixels")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        if image.width * image.height > MOST_PIXELS:
            raise too_large
        image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(f"{source}: not a whole PNG, JPEG or WebP image") from error
    return image
