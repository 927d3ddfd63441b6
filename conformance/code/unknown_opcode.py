# An opcode that does not exist is named, with its place.
# level: detail
# needs:
# exercises: _PyEval_EvalFrameDefault
# since:
code = compile("\nx = 1", "<case>", "exec")
try:
    exec(code.replace(co_code=code.co_code[:2] + b"\x7f" + code.co_code[3:]))
except SystemError as error:
    print(error)
