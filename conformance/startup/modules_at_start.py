# A start without site loads these modules, in this order.
# level: detail
# needs:
# exercises: init_interp_main
# since:
from _run import run

print(run("-S", "-", stdin="import sys; print(*sys.modules)"))
