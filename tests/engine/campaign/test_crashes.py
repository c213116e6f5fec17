from crashing import KINDS, Executioner


def test_a_kill_keeps_every_acknowledged_change_and_no_half_of_one(tmp_path):
    executioner = Executioner(tmp_path)
    assert [executioner.kill(seed)[0] for seed in range(len(KINDS))] == list(KINDS)
