# Calling or subscripting a literal that cannot allow it draws a SyntaxWarning.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, with, comprehensions, import warnings, builtin compile, builtin str
# exercises: check_caller, check_subscripter
# since: 3.14
import warnings


def check(*sources):
    for source in sources:
        with warnings.catch_warnings(record=True, action="always") as caught:
            compile(source, "<case>", "exec")
        print([(warning.lineno, str(warning.message)) for warning in caught])


check("(1, 2)(3)", "'a'()", "(lambda: 0)()", "1[0]", "{1}[0]", "{1: 2}[0]", "t''[0]")
check("[1][1, 2]", "'a'['b']", "[1][True]", "f'{x}'[1.5]", "[1][1:2]", "[1]['a'] = 0")
