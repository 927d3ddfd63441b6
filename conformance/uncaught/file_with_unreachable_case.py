# A capture before another case is found before anything runs.
# level: language
# needs:
# exercises: codegen_pattern_as
# since:
print("unreached")
match 1:
    case x:
        pass
    case 1:
        pass
