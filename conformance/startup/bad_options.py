# A bad command line is named, followed by the usage line, and the status is 2.
# level: detail
# needs:
# exercises: config_usage
# since:
from _run import run

for args in ["-z"], ["--nope"], ["-c"], ["--check-hash-based-pycs"], ["--check-hash-based-pycs", "x"]:
    print(run(*args))
