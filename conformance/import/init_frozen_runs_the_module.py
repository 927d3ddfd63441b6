# init_frozen runs a frozen module and enters it in sys.modules.
# level: detail
# needs: import _imp, import sys
# exercises: _imp_init_frozen_impl, PyImport_ImportFrozenModuleObject
# since: 3.11
import _imp, sys
module = _imp.init_frozen("__hello__")
print(module.initialized, sys.modules["__hello__"] is module, module.__origname__)
print(_imp.init_frozen("__phello__").__path__, _imp.init_frozen("absent"))
