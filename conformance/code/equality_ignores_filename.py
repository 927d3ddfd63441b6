# Code objects compare by content and position, and not by file name.
# level: detail
# needs: functions, default-arguments, builtin compile, builtin hash
# exercises: code_richcompare
# since: 3.11
def c(source, name="f"):
    return compile(source, name, "eval")
print(c("a") == c("a", "g"), hash(c("a")) == hash(c("a", "g")), c("a") == c("(a)"), c("0.0") == c("0e0"), c("1.0") == c("1e3"), c("a") != c("b"))
