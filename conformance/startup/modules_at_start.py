# A start without site loads these modules, in this order.
from _run import run

print(run("-S", "-", stdin="import sys; print(*sys.modules)"))
