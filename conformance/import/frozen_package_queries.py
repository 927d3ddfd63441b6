# The table of frozen modules says which are packages, and refuses other names.
# level: detail
# needs: exceptions, import _imp, builtin ImportError
# exercises: _imp_is_frozen_package_impl, _imp_is_frozen_impl, set_frozen_error
# since: 3.11
import _imp
print(_imp.is_frozen("__hello__"), _imp.is_frozen("absent"))
print(_imp.is_frozen_package("__phello__"), _imp.is_frozen_package("__hello__"))
for ask in _imp.is_frozen_package, _imp.get_frozen_object:
    try:
        ask("absent")
    except ImportError as e:
        print(e, e.name)
