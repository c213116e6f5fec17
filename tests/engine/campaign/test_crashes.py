from scripts.crashes import KINDS, CrashTester


def test_a_kill_keeps_every_acknowledged_change_and_no_half_of_one(tmp_path):
    tester = CrashTester(tmp_path, battles=2)
    assert [tester.kill(seed)[0] for seed in range(len(KINDS))] == list(KINDS)
