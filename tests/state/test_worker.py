from threading import current_thread, get_ident, main_thread

import pytest

from logitlab.model.support.tasks import Cancelled
from logitlab.state.worker import Job, Worker
from tests.state.waiting import held_up, wait_until


@pytest.fixture
def worker(process):
    made = Worker()
    yield made
    made.stop()


def test_only_the_newest_of_the_waiting_jobs_is_done(worker):
    results = []
    with held_up(worker):
        for number in range(3):
            worker.replace(Job(lambda number=number: number, results.append, results.append))
    wait_until(lambda: not worker.busy)
    assert results == [2]


def test_a_cancelled_job_gives_no_result_even_if_it_finished(worker):
    results, errors = [], []
    worker.submit(Job(lambda: 1, results.append, errors.append))
    worker.cancel()
    wait_until(lambda: not worker.busy)
    assert (results, list(map(type, errors))) == ([], [Cancelled])


def test_a_job_can_have_the_gui_thread_do_something(worker):
    threads = []
    worker.submit(Job(lambda: worker.on_gui(current_thread), threads.append, threads.append))
    wait_until(lambda: threads)
    assert threads == [main_thread()]


def test_what_a_job_holds_is_destroyed_on_the_gui_thread(worker):
    threads = []

    class Held:
        def __del__(self):
            threads.append(current_thread())

        def take(self, _):
            pass

    for _ in range(300):
        worker.submit(Job(int, Held().take, print), patience=1)
    wait_until(lambda: len(threads) == 300)
    assert set(threads) == {main_thread()}


def test_garbage_is_collected_between_jobs_and_only_on_the_gui_thread(process):
    class Cycle:
        def __init__(self):
            self.itself = self

        def __del__(self):
            collectors.append(get_ident())

    collectors, seen = [], []

    def litter():
        for _ in range(10_000):
            Cycle()
        return len(collectors)

    worker = Worker()
    worker.submit(Job(litter, seen.append, seen.append))
    wait_until(lambda: not worker.busy)
    worker.stop()
    assert seen == [0]
    assert collectors == [get_ident()] * 10_000
