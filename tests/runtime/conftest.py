import pytest

from support import ROCM, ROOT, run


@pytest.fixture(scope="session")
def fake_hip(tmp_path_factory):
    """The HIP double as a file, under the name that ROCm 7 gives its library."""
    library = tmp_path_factory.mktemp("hip") / "libamdhip64.so.7"
    run(
        *("c++", "-std=c++20", "-shared", "-fPIC", "-D__HIP_PLATFORM_AMD__", "-DEXPECTED_HIP=7"),
        *(f"-I{ROOT}/runtime", f"-I{ROOT}/runtime/include", "-isystem", ROCM / "hip7/include"),
        *(f"-Wl,-soname,{library.name}", ROOT / "tests/runtime/fake_hip.cpp", "-o", library),
    )
    return library
