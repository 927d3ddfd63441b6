# However often code runs, co_code gives the instructions that were compiled.
# level: detail
# needs: builtin compile, builtin exec
# exercises: _PyCode_GetCode
# since: 3.14
source = "total = 0\nfor n in range(100): total += n"
hot, cold = compile(source, "<case>", "exec"), compile(source, "<case>", "exec")
exec(hot)
print(hot.co_code == cold.co_code, hot == cold, hot.co_code.hex())
