# A guard runs only if its pattern matched, and a false one moves on.
# level: language
# needs: functions, match
# exercises: codegen_match_inner
# since: 3.10
def t(tag, v):
    print(tag)
    return v
match 1:
    case 2 if t("a", True):
        print("A")
    case 1 if t("b", False):
        print("B")
    case _ if t("c", True):
        print("C")
