# A capture binds the name, replacing its value, and outlives the match.
# level: language
# needs: match
# exercises: codegen_pattern_as
# since: 3.10
x = "old"
match 5:
    case x:
        pass
print(x)
