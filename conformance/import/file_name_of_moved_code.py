# A module's new file name reaches its nested code.
# level: detail
# needs: functions, import _imp, builtin compile
# exercises: _imp__fix_co_filename_impl, update_code_filenames
# since: 3.9
import _imp
code = compile("def f(): pass", "old.py", "exec")
_imp._fix_co_filename(code, "new.py")
print(code.co_filename, code.co_consts[0].co_filename)
