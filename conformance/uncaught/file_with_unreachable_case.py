# A capture before another case is found before anything runs.
# level: language
# needs: match
# exercises: codegen_pattern_as
# since: 3.9
print("unreached")
match 1:
    case x:
        pass
    case 1:
        pass
