# Frozen modules have code, aliases and packages, and optional ones can be switched off.
# level: detail
# needs: exceptions, import _imp, builtin ImportError
# exercises: find_frozen
# since: 3.11
import _imp

for name in "os", "_frozen_importlib", "__phello_alias__", "__phello__.__init__", "__hello_only__", "json":
    print(name, _imp.find_frozen(name))
print(_imp.get_frozen_object("os").co_filename)
_imp._override_frozen_modules_for_tests(-1)
print(_imp._frozen_module_names())
try:
    _imp.get_frozen_object("os")
except ImportError as error:
    print(error, error.name)
