# A finally clause is compiled twice, but its warnings are given once.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, with, comprehensions, import warnings, builtin compile, builtin str
# exercises: codegen_try_finally
# since: 3.13
import warnings


def check(*sources):
    for source in sources:
        with warnings.catch_warnings(record=True, action="always") as caught:
            compile(source, "<case>", "exec")
        print([(warning.lineno, str(warning.message)) for warning in caught])


check("try: pass\nfinally: x is 1", "try: pass\nfinally:\n def f(): 1()")
