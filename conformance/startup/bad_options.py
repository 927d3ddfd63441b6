# A bad command line is named, followed by the usage line, and the status is 2.
from _run import run

for args in ["-z"], ["--nope"], ["-c"], ["--check-hash-based-pycs"], ["--check-hash-based-pycs", "x"]:
    print(run(*args))
