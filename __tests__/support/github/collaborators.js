// The stand-in's answer about a user's access. Set `roles` to give a login more than `read`.
import { Refusal, ROUTES } from './routes.js';

ROUTES['repos/get-collaborator-permission-level'] = [
  'contents: read',
  ({ roles = {} }, { params: { username } }) => {
    const permission = roles[username] ?? 'read';
    if (permission === 'deleted') throw new Refusal(404, `${username} is not a user`);
    return { permission, role_name: permission, user: { login: username } };
  },
];
