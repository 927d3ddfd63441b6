# A directory iterator that is still open at exit is reported.
# level: detail
# needs: lambda, default-arguments, import os, import sys, import warnings
# exercises: finalize_modules, ScandirIterator_finalize
# since: 3.9
import os, sys, warnings
warnings.simplefilter("error")
sys.unraisablehook = lambda report, write=os.write: write(1, report.exc_type.__name__.encode())
sys.path.append(os.scandir())
