from dataclasses import replace

import numpy as np
import pytest
import rasterio
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.special import softmax

import pinewilt
from pinewilt.errors import InputError
from pinewilt.geo.window import Window
from pinewilt.hyperspectral.prototypes.examples import Examples
from pinewilt.hyperspectral.prototypes.pooled import PooledClassifier
from pinewilt.hyperspectral.prototypes.pooling import Pooling
from pinewilt.hyperspectral.prototypes.predictor import load_classifier
from pinewilt.hyperspectral.staging.upsampling import upsample
from pinewilt.imagery.options import ReadOptions
from pinewilt.imagery.simulated import CRS
from pinewilt.imagery.source import Patch, reading
from pinewilt.imagery.strips import open_cubes, with_bands
from pinewilt.models.folder import read_model
from tests.hyperspectral.staging.conftest import NM, fly
from tests.support import write


def noise(*shape):
    return np.random.default_rng(0).random(shape, np.float32)


def classifier(window):
    """With random prototypes, two of them of the last class and the same."""
    pooling = Pooling.fit([noise(20, 20, 4)], window)
    size, examples = len(pooling.gain), Examples(noise(3, 4), np.arange(3), np.ones(3), np.zeros(3))
    prototypes = noise(3, size)[[0, 1, 2, 2]]
    return PooledClassifier(
        list("abc"),
        [500, 600, 700, 800],
        examples,
        pooling,
        noise(size, size) - 0.5,
        prototypes,
        np.array([0, 1, 2, 2]),
    )


def test_probabilities_follow_from_euclidean_distances():
    model, pixels = classifier(7), noise(10, 9, 4)
    embedded = model.pooling(pixels).reshape(-1, 12).T @ model.embedding.T
    expected = softmax(-cdist(model.prototypes[:3], embedded, "sqeuclidean"), 0)
    np.testing.assert_allclose(softmax(model.logits(pixels, Window(3, 3, 6, 7)), 0), expected, atol=1e-4)


@given(st.integers(1, 20), st.integers(1, 20), st.integers(4, 12), st.sampled_from([1, 3, 5, 13]))
def test_blocks_leave_no_seam(height, width, block, window):
    model, pixels = classifier(window), noise(height + window - 1, width + window - 1, 4)
    whole = model(pixels)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PooledClassifier, "block_px", block)
        np.testing.assert_allclose(model(pixels), whole, atol=2e-3)


def test_pooling_quiets_noise_and_borrows_nothing_across_an_edge_or_from_nodata():
    spectra, side = np.array([(0.05, 0.1, 0.05, 0.5), (0.1, 0.1, 0.2, 0.3)], np.float32), np.arange(40) // 20
    pixels = spectra[side] + 0.02 * (noise(30, 40, 4) - 0.5)
    pixels[10:14, 5:9] = 0
    pooling, valid = Pooling.fit([pixels], 25), pixels.any(2)
    truth = np.broadcast_to(pooling.of_uniform(spectra)[side], (30, 40, 10))[valid]
    pooled, alone = pooling(pixels, Window(0, 0, 40, 30))[:, valid].T - truth, pooling.of_uniform(pixels[valid]) - truth
    assert np.abs(pooled[:, 5:]).max() < 0.25 * np.abs(alone[:, 5:]).max()


def test_a_model_whose_arrays_do_not_fit_is_refused(staged):
    model = read_model(staged[0] / "model")
    fewer = model.description.model_copy(update={"wavelengths_nm": model.description.wavelengths_nm[1:]})
    with pytest.raises(InputError, match="do not make a model"):
        load_classifier(replace(model, description=fewer))


@pytest.mark.parametrize("interleave", ["bil", "pixel"])
def test_groups_of_bands_are_averaged_as_they_are_read(flight, tmp_path, interleave):
    pixels, path = flight.pixels() / np.float32(10_000), flight.cube
    if interleave == "pixel":
        pixels[5, 7, 3] = np.nan
        path = write(tmp_path / "a.tif", pixels, names=[f"{nm:.2f} nm" for nm in NM])
    mosaic = with_bands(open_cubes([path], ReadOptions()).mosaics[0], [NM[3], NM[2:6], NM[20:23]])
    with reading() as reader:
        found = mosaic.read(reader, Window(0, 0, 50, 40)).pixels
    pixels = np.nan_to_num(pixels[:40, :50])
    expected = np.dstack([pixels[..., 3], pixels[..., 2:6].mean(2), pixels[..., 20:23].mean(2)])
    np.testing.assert_allclose(found, expected, atol=1e-6)


@pytest.mark.parametrize(("interleave", "axes"), [("bil", (0, 2, 1)), ("bsq", (2, 0, 1)), ("bip", (0, 1, 2))])
@pytest.mark.parametrize(("order", "offset", "trailer"), [(0, 0, 0), (1, 7, 0), (1, 0, 5)])
def test_every_layout_of_envi_gives_the_same_means_of_squares(tmp_path, interleave, axes, order, offset, trailer):
    values, nm = (noise(8, 12, 6) * 5000 + 100).astype("i2"), [450, 550, 650, 750, 850, 950]
    stored = values.transpose(axes).astype("<>"[order] + "i2").tobytes()
    (tmp_path / "a.img").write_bytes(bytes(offset) + stored + bytes(trailer))
    (tmp_path / "a.hdr").write_text(
        f"ENVI\nsamples = 12\nlines = 8\nbands = 6\ndata type = 2\ninterleave = {interleave}\nbyte order = {order}\n"
        f"header offset = {offset}\nreflectance scale factor = 10000\nwavelength = {{{str(nm)[1:-1]}}}\n"
    )
    mosaic = with_bands(open_cubes([tmp_path / "a.hdr"], ReadOptions()).reduced(2).mosaics[0], nm[:0:-1])
    with reading() as reader:
        found = mosaic.read(reader, Window(1, 1, 6, 4)).pixels
    np.testing.assert_allclose(found, values.reshape(4, 2, 6, 2, 6).mean((1, 3))[1:, 1:, :0:-1] / 1e4, atol=1e-6)


@pytest.mark.parametrize(("factor", "bands"), [(2, 4), (3, 1), (5, 3)])
def test_upsampling_puts_a_rim_where_the_pixels_have_it(factor, bands):
    y, x = np.mgrid[: 14 * factor, : 16 * factor] / factor
    truth, has_data = np.hypot(x - 7.2, y - 6.7) < 4.1, x < 13.4
    pixels = np.where(truth, 0.4, 0.1)[..., None] * has_data[..., None] * np.ones(bands)
    share = truth.reshape(14, factor, 16, factor).mean((1, 3))
    classes = np.where(share % 1, 2, share)  # every mixed square is taken for a third class
    predictions = np.dstack([classes, has_data[::factor, ::factor], classes])
    found = upsample(predictions, Patch(pixels.astype(np.float32), 255 * has_data.astype(np.uint8)))
    inner = np.s_[factor:-factor, factor:-factor]
    assert (found[..., 0] == truth[inner]).all() and (found[..., 1] == has_data[inner]).all()


def test_fine_pixels_are_averaged_and_the_class_map_keeps_the_cubes_grid(tmp_path):
    flight = fly(tmp_path, 421, 301, gsd_m=0.055, nm=NM[::3])
    inventory = pinewilt.stage(
        flight.cube, flight.save_labels(tmp_path / "a.gpkg", flight.stand.labels(3)), tmp_path / "out", folds=0
    )
    flight.check(inventory)
    assert read_model(tmp_path / "out/model").description.gsd_m == pytest.approx(0.11, abs=1e-3)
    truth = np.array([inventory.about["codes"][kind] for kind in [*flight.stand.kinds, "background", "background"]])
    with rasterio.open(tmp_path / "out/classes.tif") as classes:
        assert classes.transform == flight.stand.grid and classes.read(1).all()
        assert (classes.read(1) == truth[flight.stand.owner]).mean() > 0.97


def test_a_height_model_keeps_what_lies_on_the_ground_off_the_list(flight, labels, staged, tmp_path):
    stand, felled = flight.stand, staged[1].trees.query("stage == 'late'").geometry.iloc[0].centroid
    heights = np.where(stand.owner < len(stand.kinds), 12 + 2 * stand.light, 0).astype(np.float32)
    column, row = map(int, ~stand.grid @ felled.coords[0])
    heights[stand.owner == stand.owner[row, column]] = 0
    chm = write(tmp_path / "chm.tif", heights[1::2, 1::2], stand.grid @ Affine.scale(2), CRS)
    trees = pinewilt.stage(flight.cube, labels, tmp_path / "out", folds=3, chm=chm).trees
    assert not trees.intersects(felled).any()
    assert (trees.stage != "early").sum() == (staged[1].trees.stage != "early").sum() - 1
