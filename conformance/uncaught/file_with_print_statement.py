# A print statement gets a hint about parentheses.
# level: detail
# needs:
# exercises: invalid_legacy_expression
# since:
print "text"
