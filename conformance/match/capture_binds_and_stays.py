# A capture binds the name, replacing its value, and outlives the match.
# level: language
# needs:
# exercises: codegen_pattern_as
# since:
x = "old"
match 5:
    case x:
        pass
print(x)
