# A print statement gets a hint about parentheses.
# level: detail
# needs:
# exercises: invalid_legacy_expression
# since: 3.10
print "text"
