# An opcode that does not exist is named, with its place.
# level: detail
# needs: keyword-arguments, exceptions, bytes, slices, builtin SystemError, builtin compile, builtin exec
# exercises: _PyEval_EvalFrameDefault
# since: 3.13
code = compile("\nx = 1", "<case>", "exec")
try:
    exec(code.replace(co_code=code.co_code[:2] + b"\x7f" + code.co_code[3:]))
except SystemError as error:
    print(error)
