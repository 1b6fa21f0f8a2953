"""DPP's patterns, as slices of the lanes' numbers."""

import numpy as np


def dpp_patterns(chip, size):
    """Each is its name in assembly, its control, and the lane that each lane reads, or -1."""
    lane = np.arange(size)
    rows = lane.reshape(-1, 16)

    def shifted(groups, by):
        padded = np.pad(groups, [(0, 0), (16, 16)], constant_values=-1)
        return padded[:, 16 + by :][:, : groups.shape[1]]

    patterns = [
        ("quad_perm:[2,0,3,3]", 0b11_11_00_10, lane.reshape(-1, 4)[:, [2, 0, 3, 3]]),
        ("row_mirror", 0x140, rows[:, ::-1]),
        ("row_half_mirror", 0x141, lane.reshape(-1, 8)[:, ::-1]),
    ]
    for by in (1, 11):
        patterns += [
            (f"row_shl:{by}", 0x100 + by, shifted(rows, by)),
            (f"row_shr:{by}", 0x110 + by, shifted(rows, -by)),
            (f"row_ror:{by}", 0x120 + by, np.roll(rows, by, 1)),
        ]
    if chip.startswith("gfx1"):
        patterns += [("row_share:6", 0x156, rows[:, [6] * 16]), ("row_xmask:5", 0x165, lane ^ 5)]
    else:
        patterns += [
            ("wave_shl:1", 0x130, shifted(lane[None], 1)),
            ("wave_rol:1", 0x134, np.roll(lane, -1)),
            ("wave_shr:1", 0x138, shifted(lane[None], -1)),
            ("wave_ror:1", 0x13C, np.roll(lane, 1)),
            ("row_bcast:15", 0x142, np.r_[:16, np.repeat([15, 31, 47], 16)]),
            ("row_bcast:31", 0x143, np.r_[:32, [31] * 32]),
        ]
    if chip in ("gfx90a", "gfx942", "gfx950"):
        patterns.append(("row_newbcast:6", 0x156, rows[:, [6] * 16]))
    return [(name, control, source.ravel()) for name, control, source in patterns]


def dpp_writes(values, source, active, row_mask, bank_mask, reads_zero):
    """What each lane reads, and whether it is written."""
    lane = np.arange(len(values))
    has_source = (source >= 0) & active[source]
    is_enabled = (row_mask >> lane // 16) & (bank_mask >> lane % 16 // 4) & 1 == 1
    return np.where(has_source, values[source], 0), is_enabled & (has_source | bool(reads_zero))
