import pytest

# For tests of the values that such rows get. prediction/test_accounting.py tests the warning.
quiet_scoring = pytest.mark.filterwarnings(r"ignore:Of [\d,]+ rows? scored")
