//! Reads claimed OEIS terms, audits them against certificates and writes submissions.
