import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from scipy.stats import mannwhitneyu, norm

from pinewilt.hyperspectral.prototypes.voting import CrownVoter, log_spectra
from pinewilt.hyperspectral.staging.calibration import calibrate
from pinewilt.hyperspectral.staging.discriminant import StageTest, fit_mixture, fit_stage
from pinewilt.hyperspectral.staging.other_flight import carry_over
from pinewilt.imagery.simulated_stand import HARD_TREE_SD, KINDS, reflectance
from pinewilt.imagery.source import Patch
from pinewilt.models.folder import CrownSettings, LabelledCrowns

CLASSES = ("early", "late", "healthy", "broadleaf", "background")


@pytest.mark.parametrize("share", [0.05, 0.5])
def test_the_list_is_that_of_bayes_rule_and_as_real_as_expected(share):
    random = np.random.default_rng(0)
    is_early = random.random(3000) < share
    scene = random.normal(np.where(is_early, 6, -6), 4)
    slope, intercept = fit_mixture(random.normal(6, 4, 6), random.normal(-6, 4, 6), scene)
    probability = expit(slope * scene + intercept)
    listed = probability > 0.5
    best = share * norm.pdf(scene, 6, 4) > (1 - share) * norm.pdf(scene, -6, 4)
    assert (listed & best).sum() > 0.8 * (listed | best).sum()
    assert probability[listed].sum() == pytest.approx(is_early[listed].sum(), rel=0.1)


def test_telling_a_stage_from_broadleaves_alone_is_not_enough():
    random, truth = np.random.default_rng(0), np.repeat([0, 1, 2, 3], [10, 10, 10, 40])
    means = np.array([[0.1, 0.05, 0.4], [0.1, 0.15, 0.3], [0.1, 0.05, 0.4], [0.1, 0.03, 0.6]])
    spectra = means[truth] * random.normal(1, 0.05, (70, 3))
    trees = pd.DataFrame({"truth": truth, "majority": truth, "fold": np.arange(70) % 5, "spectrum": list(spectra)})
    early, late = (stage.test for stage in calibrate(trees, trees, CLASSES, slice(None)).values())
    assert not early.passed and late.passed and late.auc == 1


def test_the_test_against_chance_is_mann_and_whitneys():
    random = np.random.default_rng(0)
    diseased, healthy = random.normal(1, 1, 7), random.normal(0, 1, 12)
    expected = mannwhitneyu(diseased, healthy, alternative="greater", method="asymptotic")
    assert StageTest.of(diseased, healthy) == pytest.approx((7, expected.statistic / 84, expected.pvalue), abs=1e-4)


def test_a_faint_sign_is_found_under_the_far_greater_variation_of_healthy_pines():
    random, is_early = np.random.default_rng(0), np.r_[np.arange(16) < 8, np.arange(600) < 30]
    vigour, sign = np.linalg.qr(random.normal(size=(20, 2)))[0].T
    spectra = np.outer(random.normal(is_early, 0.7), vigour) + np.outer(0.012 * is_early, sign)
    labelled, scene = np.split(spectra + random.normal(0, 0.002, spectra.shape), [16])
    fit = fit_stage(labelled, is_early[:16], np.arange(16) % 4, 4, scene).calibration
    assert ((scene @ fit.weights + fit.bias > 0) != is_early[16:]).sum() <= 2


@pytest.mark.parametrize("seed", range(3))
def test_a_common_stage_is_not_taken_for_healthy_variation(seed):
    random, is_early = np.random.default_rng(seed), np.r_[np.arange(16) < 8, np.arange(700) < 110]
    traits = np.array([(*KINDS["early" if each else "healthy"][1], 0, 0) for each in is_early])
    spectra = reflectance(traits * random.normal(1, 0.08, traits.shape), np.geomspace(420, 980, 20))
    labelled, scene = np.split(log_spectra(spectra + random.normal(0, 2e-5, spectra.shape)), [16])
    fit = fit_stage(labelled, is_early[:16], np.arange(16) % 4, 4, scene).calibration
    assert ((scene @ fit.weights + fit.bias > 0) == is_early[16:]).all()


@pytest.mark.parametrize("seed", [1, 6])
def test_the_scores_do_not_drift_to_healthy_pines_of_another_kind(seed):
    random, counts = np.random.default_rng(seed), [8, 508, 120]  # of the early trees, just the labelled ones
    kinds = [(*KINDS["early"][1], 0, 0), (*KINDS["healthy"][1], 0, 0), (2.2, 1.6, 0, 0.44, 0, 0.2, 0)]
    change = random.normal(0, HARD_TREE_SD, (sum(counts), 7))
    traits = np.repeat(kinds, counts, 0) * np.exp(change) + change * (np.arange(7) >= 5)
    spectra = reflectance(traits, np.array([475, 560, 668, 717, 842]))
    labelled, scene = np.split(log_spectra(spectra + random.normal(0, 2e-4, spectra.shape)), [16])
    fit = fit_stage(labelled, np.arange(16) < 8, np.arange(16) % 4, 4, scene).calibration
    assert (scene @ fit.weights + fit.bias > 0).sum() <= 6


def test_slivers_and_halves_join_their_crown_and_neighbours_stay_apart(monkeypatch):
    y, x = np.mgrid[:60, :140]
    crowns = np.zeros((60, 140), np.int32)
    for label, centre in ((1, 25), (2, 70), (3, 96)):
        crowns[np.hypot(x - centre, y - 30) < 13.5] = label
    crowns[(crowns == 1) & (x < 25)] = 4
    crowns[(crowns == 3) & (x > 102)] = 5
    crowns[:9, 125:135] = 6  # 0.9 square metres, on its own
    monkeypatch.setattr("pinewilt.hyperspectral.prototypes.voting.segment", lambda *_: crowns.copy())
    stage = (crowns != 5).astype(float)  # the sliver is mixed with a green neighbour, and so looks early
    pixels = np.dstack([0 * x, np.where(crowns, stage, 2), 0 * x + 1, stage])
    voter = CrownVoter(CLASSES, (550,), CrownSettings(width_m=2.55, method="multiresolution"), 0.1, 0.15)
    found = voter(Patch(pixels, np.full(x.shape, 255, np.uint8)))
    assert [crown.stage for crown in found] == ["late"] * 3
    assert sorted(crown.outline.centroid.x for crown in found) == pytest.approx([25.5, 70.5, 96.5], abs=0.5)


def test_labelled_crowns_are_carried_to_a_flight_with_other_gains_and_band_centres():
    random = np.random.default_rng(0)
    *axes, sign, drift = np.linalg.qr(np.c_[np.ones(20), random.normal(size=(20, 7))])[0].T[1:]
    traits, turned = random.normal(0, 0.2, (400, 5)), axes + np.outer([0.1, 0, 0, 0, 0], drift)
    means = random.normal(-2, 0.1, (2, 20))
    known = LabelledCrowns(
        band_groups=[[nm] for nm in range(20)],
        spectra=[np.exp(means[0] + 0.5 * axes[0] + 0.01 * sign).tolist()],
        truth=[0],
        folds=[0],
        healthy_mean=means[0].tolist(),
        healthy_covariance=np.cov((traits @ axes).T).tolist(),
        passed=["early"],
        list_unreliable=False,
    )
    for carried in carry_over(known, [True] * 20, means[1] + (traits - traits.mean(0)) @ turned):
        offset = np.log(carried[0]) - means[1]
        assert np.dot([axes[0], drift, sign], offset) == pytest.approx([0.5, 0.05, 0.01], rel=0.15)
