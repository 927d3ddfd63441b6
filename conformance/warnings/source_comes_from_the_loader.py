# With module_globals, the loader is asked for the source.
# level: detail
# needs: functions, keyword-arguments, classes, import types, import warnings, builtin UserWarning
# exercises: get_source_line
# since: 3.9
import warnings
from types import SimpleNamespace


class Loader:
    def get_source(self, name):
        print("source of", name)
        return "one\ntwo"


loader = Loader()
warnings.simplefilter("ignore")
warnings.warn_explicit(
    "a",
    UserWarning,
    "f",
    2,
    module_globals={
        "__name__": "m",
        "__loader__": loader,
        "__spec__": SimpleNamespace(loader=loader),
    },
)
