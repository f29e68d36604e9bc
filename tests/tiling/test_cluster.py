"""On a Dask cluster the result is the local one, whatever dies on the way."""

import os
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from functools import partial
from importlib import import_module
from pathlib import Path

import numpy as np
import psutil
import pytest

import pinewilt
from pinewilt.errors import InputError
from pinewilt.hyperspectral.correction import resampling
from pinewilt.inventory.files import PICTURES
from pinewilt.models.folder import read_model
from pinewilt.report.pictures import Pictures
from pinewilt.tiling import cluster as client_side
from pinewilt.tiling import shared_files
from tests.hyperspectral.cubes import MAP, envi, read, scene
from tests.hyperspectral.staging.conftest import fly
from tests.support import assert_discs, forest, write
from tests.support.clusters import ROOT, forget_versions, running, until
from tests.tiling.witness import Witness, traces

SIZE = (1400, 1200)
DISCS = [(x, y, 12 + (x + y) % 25) for x in range(70, 1350, 130) for y in range(60, 1150, 110)]


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with running(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def cluster(started):
    """Each process takes seconds to start, so only those that an earlier test has killed start again."""
    if started.scheduler.poll() is not None:
        started.start()
    started.grow_to(2)
    return started


@pytest.fixture
def mosaic(tmp_path, monkeypatch):
    monkeypatch.setattr(import_module("pinewilt.workflows.survey"), "load_predictor", partial(Witness, tmp_path))
    return write(tmp_path / "林 a.tif", forest(DISCS, SIZE))


def windows_done(folder):
    return sum(map(len, traces(folder, "windows").values()))


def test_workers_do_every_window_and_load_the_sent_model_once(cluster, mosaic, tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    assert cli("survey", mosaic.name, "-o", "there", "--scheduler", cluster.address)[0] == 0
    workers = {process.pid for process in cluster.workers.values()}
    assert traces(tmp_path, "windows").keys() == workers
    for pid in workers:
        assert traces(tmp_path, "loads")[pid] == [f"{read_model().digest} {len(read_model().weight_bytes)}"]
        assert not any(file.path == str(mosaic) for file in psutil.Process(pid).open_files())
    assert_discs(pinewilt.survey(mosaic.name, "here"), DISCS)
    assert Path("here/trees.csv").read_bytes() == Path("there/trees.csv").read_bytes()


def test_nothing_listens_beyond_loopback_and_a_killed_worker_loses_no_tree(cluster, mosaic, tmp_path):
    (tmp_path / "hold").touch()
    with ThreadPoolExecutor() as pool:
        try:
            survey = pool.submit(pinewilt.survey, mosaic, tmp_path / "out", scheduler=cluster.address)
            until(lambda: len(traces(tmp_path, "held")) == 2 or survey.done())
            processes = [psutil.Process(each.pid) for each in (cluster.scheduler, *cluster.workers.values())]
            sockets = [each for process in (*processes, psutil.Process()) for each in process.net_connections()]
            assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
            cluster.kill(next(iter(cluster.workers)))
            cluster.grow_to(2)  # one that joins takes over, while the other is still held
            until(lambda: len(traces(tmp_path, "windows")) == 3)
        finally:
            (tmp_path / "hold").unlink()
    assert_discs(survey.result(), DISCS)


def test_a_killed_client_goes_on_where_it_stopped(cluster, mosaic, tmp_path):
    def journalled():
        if not (file := tmp_path / "out/.unfinished/kept/windows.sqlite").exists() or not traces(tmp_path, "held"):
            return 0
        with closing(sqlite3.connect(file)) as journal:
            return journal.execute("SELECT count(*) FROM results").fetchone()[0]

    code = (
        "import functools, sys, pinewilt.workflows.survey as module, pinewilt.tiling.journal as journal\n"
        "from tests.tiling.witness import Witness\n"
        "module.load_predictor, journal.COMMIT_S = functools.partial(Witness, sys.argv[1]), 0\n"
        "module.survey(sys.argv[2], sys.argv[1] + '/out', scheduler=sys.argv[3])"
    )
    (tmp_path / "hold").touch()
    with subprocess.Popen([sys.executable, "-c", code, tmp_path, mosaic, cluster.address], cwd=ROOT) as client:
        try:
            until(lambda: journalled() >= 5)
        finally:
            client.kill()
    kept = journalled()
    (tmp_path / "hold").unlink()
    until(lambda: not any(cluster.client.run(lambda dask_worker: dask_worker.state.executing_count).values()))
    before = windows_done(tmp_path)
    assert_discs(pinewilt.survey(mosaic, tmp_path / "out", scheduler=cluster.address), DISCS)
    rest = windows_done(tmp_path) - before
    plugins = cluster.client.run(lambda dask_worker: list(dask_worker.plugins))
    assert "pinewilt" not in str(plugins)  # neither the finished job nor the killed client's
    pinewilt.survey(mosaic, tmp_path / "clean")
    assert rest == windows_done(tmp_path) - before - rest - kept


@pytest.mark.parametrize("theirs", ["cannot read it", "has another file", "copy"])
def test_a_worker_must_see_the_very_input(theirs, cluster, mosaic, tmp_path, monkeypatch, cli):
    """What the workers find under its name is changed once the client has looked."""

    def swapping(rasters):
        found, content = fingerprints(rasters), bytearray(mosaic.read_bytes())
        mosaic.rename(aside)
        if theirs != "cannot read it":
            content[len(content) // 4] ^= theirs != "copy"
            mosaic.write_bytes(content)
            os.utime(mosaic, (0, aside.stat().st_mtime + 60))
        return found

    write(mosaic, forest())
    fingerprints, checksum, aside = shared_files.fingerprints, shared_files.checksum, tmp_path / "aside"
    monkeypatch.setattr(shared_files, "fingerprints", swapping)
    monkeypatch.setattr(client_side, "checksum", lambda _: checksum(aside))
    # On a real cluster the client still has its own file.
    monkeypatch.setattr(import_module("pinewilt.workflows.survey"), "_naming_moved_inputs", nullcontext)
    status, _, error = cli("survey", mosaic, "-o", tmp_path / "out", "--scheduler", cluster.address)
    if theirs == "copy":
        assert status == 0
    else:
        assert status == 2 and f"{mosaic}: the worker tcp://127.0.0.1:" in error and theirs in error
        assert not (tmp_path / "out/trees.csv").exists()


def test_a_worker_of_another_version_is_named(cluster, mosaic, tmp_path, cli):
    (other := tmp_path / "site/pinewilt-0.0.1.dist-info").mkdir(parents=True)
    (other / "METADATA").write_text("Name: pinewilt\nVersion: 0.0.1\n")
    odd, site = next(iter(cluster.workers)), str(other.parent)
    cluster.client.run(lambda: (sys.path.insert(0, site), forget_versions()), workers=[odd])
    try:
        status, _, error = cli("survey", mosaic, "-o", tmp_path / "out", "--scheduler", cluster.address)
    finally:
        cluster.client.run(lambda: (sys.path.remove(site), forget_versions()), workers=[odd])
    assert status == 2 and f"the worker {odd} has pinewilt 0.0.1" in error and not (tmp_path / "out").exists()


def test_a_worker_that_cannot_be_asked_is_not_waited_for(cluster, mosaic, tmp_path):
    def refuse(dask_worker):
        def refused(packages):
            raise ConnectionRefusedError("as by a firewall")

        dask_worker.handlers["versions"] = refused

    cluster.client.run(refuse)
    try:
        with pytest.raises(InputError, match="has joined but does not answer"):
            pinewilt.survey(mosaic, tmp_path / "out", scheduler=cluster.address)
    finally:
        cluster.client.run(lambda dask_worker: dask_worker.handlers.update(versions=dask_worker.versions))


def test_a_workers_refusal_reaches_the_user(cluster, mosaic, tmp_path, monkeypatch):
    def load(model, min_score, device):
        if device != "cpu":
            raise InputError(f"--device {device}: no such device")
        return Witness(folder, model, min_score, device)

    folder = str(tmp_path)
    monkeypatch.setattr(import_module("pinewilt.workflows.survey"), "load_predictor", load)
    with pytest.raises(InputError, match=r"^--device cuda: no such device"):
        pinewilt.survey(mosaic, tmp_path / "out", scheduler=cluster.address, device="cuda")


def test_the_address_of_a_worker_or_of_the_dashboard_is_refused(cluster, mosaic, tmp_path, monkeypatch, cli):
    monkeypatch.setattr(client_side, "CONNECT_TIMEOUT_S", 0.5)
    for address in (
        next(iter(cluster.workers)),
        f"127.0.0.1:{cluster.client.scheduler_info()['services']['dashboard']}",
    ):
        status, _, error = cli("survey", mosaic, "-o", tmp_path / "out", "--scheduler", address)
        assert status == 2 and "no Dask scheduler answers" in error and "Traceback" not in error


def test_correct_equals_the_local_result(cluster, tmp_path, monkeypatch, cli):
    monkeypatch.setattr(resampling, "MAX_PIECE_PX", 64 * 64)
    cube = envi(tmp_path / "cube", (scene(150, 130) * 4000 + 100).astype(np.uint16), MAP)
    flags = ["--dark", 100, "--gain", 0.5, "--gsd", 0.7]
    assert cli("correct", cube, "-o", tmp_path / "here.tif", *flags)[0] == 0
    monkeypatch.setattr(resampling.Grid, "read", None)  # so only a worker can
    assert cli("correct", cube, "-o", tmp_path / "there.tif", *flags, "--scheduler", cluster.address)[0] == 0
    np.testing.assert_array_equal(read(tmp_path / "there.tif"), read(tmp_path / "here.tif"))


def test_stage_equals_the_local_result_though_workers_cannot_see_the_output(cluster, tmp_path, monkeypatch):
    flight, class_map = fly(tmp_path), import_module("pinewilt.hyperspectral.staging.class_map")
    labels = flight.save_labels(tmp_path / "labels.gpkg", flight.stand.labels(4))
    monkeypatch.setattr(class_map, "TILE_PX", 96)  # here alone, so a worker that read the tiles itself would fail
    stage = partial(pinewilt.stage, flight.cube, labels, folds=0, device="cpu")
    flight.check(stage(tmp_path / "here"))
    monkeypatch.setattr(class_map.ClassMap, "read", None)
    monkeypatch.setattr(class_map.PixelClassifier, "_block", None)
    stage(tmp_path / "there", scheduler=cluster.address)
    for name in ("trees.csv", "classes.tif"):
        assert (tmp_path / "there" / name).read_bytes() == (tmp_path / "here" / name).read_bytes()


@pytest.mark.parametrize("address", ["", "127.0.0.1", "http://127.0.0.1:1", "tcp://127.0.0.1:99999", "a b:1", ":1"])
def test_a_malformed_address(address, mosaic, tmp_path, monkeypatch, cli):
    monkeypatch.setattr(client_side, "connect", None)
    status, _, error = cli("survey", mosaic, "-o", tmp_path / "out", "--scheduler", address)
    assert status == 2 and "such as tcp://" in error and not (tmp_path / "out").exists()


@pytest.mark.parametrize("listens", [False, True])
def test_an_address_where_no_scheduler_answers(listens, mosaic, tmp_path, monkeypatch, cli):
    monkeypatch.setattr(client_side, "CONNECT_TIMEOUT_S", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listens:
            ours.listen()
        address = f"127.0.0.1:{ours.getsockname()[1]}"
        status, _, error = cli("survey", mosaic, "-o", tmp_path / "out", "--scheduler", address)
    assert status == 2 and "no Dask scheduler answers" in error and "Traceback" not in error


def test_workers_scan_the_file_and_read_the_reports_pictures(cluster, mosaic, tmp_path, monkeypatch):
    write(mosaic, np.pad(forest(DISCS[:9], (400, 1200)), [(0, 0), (0, 300), (0, 0)]), tiled=True)
    monkeypatch.setattr("pinewilt.imagery.scan.CHUNK_VALUES", 3 * 256**2)
    here = pinewilt.survey(mosaic, tmp_path / "here")
    monkeypatch.setattr("pinewilt.imagery.scan.map_windows", None)  # so only a worker can
    monkeypatch.setattr("pinewilt.imagery.source.Reader.read", None)
    there = pinewilt.survey(mosaic, tmp_path / "there", scheduler=cluster.address)
    assert there.totals() == here.totals() and there.totals()["surveyed_m2"] == pytest.approx(4800, rel=0.01)
    ours = Pictures.load(tmp_path / "here" / PICTURES, here.survey_id)
    assert len(ours.close_ups) == 9 and Pictures.load(tmp_path / "there" / PICTURES, there.survey_id) == ours


def test_a_cluster_with_no_worker_and_a_scheduler_that_dies(cluster, mosaic, tmp_path, monkeypatch, cli):
    monkeypatch.setattr(client_side, "NO_WORKER_TIMEOUT_S", 0.2)
    monkeypatch.setattr(client_side, "CONNECT_TIMEOUT_S", 2)
    (tmp_path / "hold").touch()
    with ThreadPoolExecutor() as pool:
        survey = pool.submit(pinewilt.survey, mosaic, tmp_path / "out", scheduler=cluster.address)
        until(lambda: traces(tmp_path, "held") or survey.done())
        for address in list(cluster.workers):
            cluster.kill(address)
    with pytest.raises(InputError, match="has no worker"):
        survey.result()
    status, _, error = cli("survey", mosaic, "-o", tmp_path / "new", "--scheduler", cluster.address)
    assert status == 2 and "has no worker" in error

    cluster.grow_to(1)
    held = traces(tmp_path, "held")
    with ThreadPoolExecutor() as pool:
        survey = pool.submit(pinewilt.survey, mosaic, tmp_path / "out", scheduler=cluster.address)
        until(lambda: traces(tmp_path, "held") != held or survey.done())
        cluster.stop()
    with pytest.raises(InputError, match="the scheduler has gone"):
        survey.result()
