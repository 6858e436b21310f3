//! A typed client for Meldroom servers, for bots and scripts
