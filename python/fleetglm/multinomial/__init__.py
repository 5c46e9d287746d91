"""The multinomial family, with a linear predictor for each class but the base. All private."""

from fleetglm.multinomial.fitting import fit, information, loglike, score
from fleetglm.multinomial.storage import from_document

__all__ = ["fit", "from_document", "information", "loglike", "score"]
