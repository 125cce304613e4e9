export * as plugin from 'prettier/plugins/html';
