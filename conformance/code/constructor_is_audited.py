# Making a code object by hand is reported to audit hooks.
# level: detail
# needs: functions, keyword-arguments, slices, import sys, builtin compile
# exercises: code_new_impl, code_replace_impl
# since: 3.11
import sys
code = compile("a", "file", "eval")
def hook(event, args):
    if event == "code.__new__":
        print(args[1:])
sys.addaudithook(hook)
code.replace(co_name="renamed")
