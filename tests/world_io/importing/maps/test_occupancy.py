import numpy as np
import pytest
from PIL import Image

from world_io.importing.maps.document import Description
from world_io.importing.maps.occupancy import Picture, occupancy

GREYS = [0, 80, 100, 205, 210, 254]


def states(path, **keys):
    """The cells from the top left: `.` is free, `#` occupied and `?` unknown."""
    cells = occupancy(Picture.read(path), Description(image="map", resolution=0.05, **keys))
    return "".join(np.where(cells.free, ".", np.where(cells.occupied, "#", "?"))[::-1].ravel())


def saved(tmp_path, pixels, **options):
    Image.fromarray(np.array([pixels], dtype=np.uint8)).save(tmp_path / "map.png", **options)
    return tmp_path / "map.png"


@pytest.mark.parametrize(
    "content",
    [
        b"P5\n# CREATOR: map_saver.cpp 0.050 m/pix\n3 2\n255\n" + bytes(GREYS),
        b"P2 # plain\r\n3 # wide\r\n2\r\n255\r\n0 80 100\r\n205 210 254\r\n",
        b"P5 3 2 65535\n" + (np.array(GREYS) * 257).astype(">u2").tobytes(),
        b"P5 3 2 1000\n" + np.array([0, 310, 400, 800, 820, 1000], dtype=">u2").tobytes(),
        b"P2 3 2 100\n0 31 40 80 82 100\n",
    ],
    ids=["binary", "plain", "16 bits", "10 bits", "percent"],
)
def test_every_kind_of_pgm_reads_alike(tmp_path, content):
    (tmp_path / "map.pgm").write_bytes(content)
    assert states(tmp_path / "map.pgm") == "##??.."


@pytest.mark.parametrize(("mode", "suffix"), [("L", "png"), ("P", "png"), ("RGB", "png"), ("RGB", "bmp")])
def test_other_images_read_as_a_pgm_does(tmp_path, mode, suffix):
    Image.open(saved(tmp_path, GREYS)).convert(mode).save(tmp_path / f"other.{suffix}")
    assert states(tmp_path / f"other.{suffix}") == "##??.."


def test_a_png_of_16_bits_is_not_clipped(tmp_path):
    Image.fromarray(np.array([GREYS], dtype=np.uint16) * 257).save(tmp_path / "map.png")
    assert states(tmp_path / "map.png") == "##??.."


def test_colours_are_averaged_rather_than_weighted_by_brightness(tmp_path):
    assert states(saved(tmp_path, [(0, 255, 0), (255, 0, 255), (255, 255, 150)])) == "#?."


@pytest.mark.parametrize("negate", [1, True, "true", "1"])
def test_negate_makes_dark_cells_free(tmp_path, negate):
    assert states(saved(tmp_path, GREYS), negate=negate) == ".??###"


def test_the_thresholds_are_the_files(tmp_path):
    assert states(saved(tmp_path, GREYS), free_thresh=0.25, occupied_thresh=0.9) == "#??..."


def test_a_cell_exactly_on_a_threshold_is_unknown(tmp_path):
    assert states(saved(tmp_path, [0, 255]), free_thresh=0, occupied_thresh=1) == "??"


def test_alpha_is_averaged_in_by_trinary_and_means_unknown_to_scale(tmp_path):
    path = saved(tmp_path, [(205, 205, 205, 255), (255, 255, 255, 250), (0, 0, 0, 0), (0, 0, 0, 255)])
    assert (states(path), states(path, mode="Scale")) == ("..##", "???#")


def test_raw_values_are_percent_whatever_negate_says(tmp_path):
    assert states(saved(tmp_path, [0, 10, 50, 100, 101, 255]), mode="raw", negate=1) == "..?#??"
